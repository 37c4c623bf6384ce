//! The server's process, and what it has used on systems that tell.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    pub fn start(data_dir: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spillebord"));
        command.args(["serve", "--no-open", "--port=0", "--lang=en", "--data-dir"]).arg(data_dir);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let port = greeting.trim().rsplit(':').next().unwrap().parse().expect("the server starts");
        Self { process, port }
    }

    /// User and system time so far, which Linux counts in hundredths of a second.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = self.about("stat")?;
        let ticks = stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().ok());
        Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
    }

    pub fn report_memory(&self) {
        let status = self.about("status").unwrap_or_default();
        if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            println!("the server's peak memory: {}", peak.trim());
        }
    }

    fn about(&self, file: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("the server stops");
    }
}
