//! A real disk that fills up, or turns read-only.

use std::process::Command;
use std::{env, fs, thread};

use crate::serve::client::Server;
use crate::serve::{ALONE, YATZY};
use crate::terminal::Home;

/// A home whose data folder is a disk of one megabyte.
struct SmallDisk(Home);

impl SmallDisk {
    /// Runs this test again in a namespace of its own, where it may mount one.
    fn trial(test: impl FnOnce(&Self)) {
        if env::var_os("MAY_MOUNT").is_none() {
            let mut again = Command::new("unshare");
            again.args(["--map-root-user", "--mount"]).arg(env::current_exe().unwrap());
            again.args(["--exact", thread::current().name().unwrap()]).env("MAY_MOUNT", "");
            let run = assert_cmd::Command::from(again).assert().success();
            return assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("1 passed"));
        }
        let disk = Self(Home::new());
        fs::create_dir(disk.0.path("data")).unwrap();
        disk.run("mount -t tmpfs -o size=1m none");
        test(&disk);
        disk.run("umount");
    }

    fn run(&self, line: &str) {
        let words: Vec<_> = line.split(' ').collect();
        assert!(
            Command::new(words[0])
                .args(&words[1..])
                .arg(self.0.path("data"))
                .status()
                .unwrap()
                .success()
        );
    }

    fn fill(&self) {
        fs::write(self.0.path("data/ballast"), vec![1; 2 << 20]).unwrap_err();
    }

    fn make_room(&self) {
        fs::remove_file(self.0.path("data/ballast")).unwrap();
    }
}

#[test]
fn a_full_disk_is_named_at_start_up_and_costs_nothing() {
    SmallDisk::trial(|disk @ SmallDisk(home)| {
        for answers in ["1122|", "1|3344|"] {
            disk.fill();
            for line in ["mastermind play", "stats", "serve --no-open --port 0"] {
                home.refusal(line, 1).shows(&["disk is full"]);
            }
            disk.make_room();
            home.play(
                if answers == "1122|" { "mastermind play --player Ann" } else { "mastermind play" },
                answers,
            );
        }
        home.play("mastermind play", "1|").shows(&["1 1 2 2", "3 3 4 4", "8 guesses left"]);
    });
}

#[test]
fn a_move_on_a_full_disk_is_refused_until_there_is_room() {
    SmallDisk::trial(|disk| {
        let server = Server::on(&disk.0.path("data"), &[]);
        let anna = server.device(1);
        let table = anna.create("yatzy", YATZY, ALONE);
        anna.act(&table, "do=roll").ok();
        disk.fill();
        anna.act(&table, "do=score&box=chance").is_refusal(507, "disk is full");
        assert_eq!(anna.revision(&table), 1);
        disk.make_room();
        anna.act(&table, "do=score&box=chance").ok();
        drop(server);
        assert_eq!(Server::on(&disk.0.path("data"), &[]).device(1).revision(&table), 2);
    });
}

#[test]
fn a_read_only_disk_is_named() {
    SmallDisk::trial(|disk @ SmallDisk(home)| {
        home.play("mastermind play --player Ann", "1122|");
        disk.run("mount -o remount,ro");
        home.refusal("mastermind play", 1).shows(&["can't be written"]);
        disk.run("mount -o remount,rw");
        home.play("mastermind play", "1|").shows(&["9 guesses left"]);
    });
}
