//! Yatzy's slow tables, kept in the data folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{io, thread};

use atomic_write_file::AtomicWriteFile;
use rayon::ThreadPoolBuilder;
use spillebord_host::{Solvers, Workshop};
use spillebord_yatzy::{Rules, Solution};

/// How many tables are kept on disk.
const KEPT: usize = 6;

/// The cache folder.
struct Cache(PathBuf);

/// Solvers that work in the background, and keep slow tables under `data_dir`.
pub fn solvers(data_dir: &Path) -> Solvers {
    Solvers::new(Cache(data_dir.join("cache")))
}

impl Cache {
    fn path(&self, rules: Rules) -> PathBuf {
        self.0.join(format!("yatzy-{}.table", Solution::key(rules)))
    }
}

impl Workshop for Cache {
    fn make(&self, rules: Rules, progress: &(dyn Fn(f64) + Sync)) -> Solution {
        // Threads of its own, so that hints and bots at other tables don't queue behind it.
        let threads = ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
        let threads = threads.expect("threads can be started");
        let solution = threads.install(|| Solution::solve_with(rules, progress));
        if let Err(error) = make_room(&self.0).and_then(|()| write(&solution, &self.path(rules))) {
            log::warn!("a solved table couldn't be kept: {error}");
        }
        solution
    }

    fn has(&self, rules: Rules) -> bool {
        self.path(rules).is_file()
    }

    fn fetch(&self, rules: Rules) -> Option<Solution> {
        let file = File::open(self.path(rules)).ok()?;
        let read = Solution::read_from(rules, &file);
        // The time tells which tables are in play. One that is damaged or stale is solved again.
        let noted = match read {
            Ok(_) => File::options()
                .write(true)
                .open(self.path(rules))
                .and_then(|file| file.set_modified(SystemTime::now())),
            Err(_) => fs::remove_file(self.path(rules)),
        };
        if let Err(error) = noted {
            log::warn!("the cache of solved tables can't be changed: {error}");
        }
        read.ok()
    }

    fn start(&self, work: Box<dyn FnOnce() + Send>) {
        thread::spawn(work);
    }
}

/// Removes the tables that were used longest ago, and what interrupted writes have left.
fn make_room(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut files: Vec<_> = fs::read_dir(folder)?.collect::<Result<_, _>>()?;
    files.retain(|file| file.file_name().to_string_lossy().contains(".table"));
    files.sort_by_cached_key(|file| file.metadata().and_then(|about| about.modified()).ok());
    files.iter().rev().skip(KEPT - 1).try_for_each(|file| fs::remove_file(file.path()))
}

fn write(solution: &Solution, path: &Path) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    solution.write_to(&mut file)?;
    file.commit()
}

#[cfg(test)]
mod tests {
    use spillebord_yatzy::{Order, RuleOptions, Sheet};

    use super::*;

    /// Maxi that is solved in a blink. The cache treats all rules alike.
    fn maxi(bonus: u16) -> Rules {
        let (sheet, order, bonus) = (Sheet::Maxi, Order::Forced, Some(bonus));
        Rules::new(RuleOptions { sheet, order, bonus, ..RuleOptions::default() }).unwrap()
    }

    /// Checks the answer, and says whether it had to be solved.
    fn is_solved(disk: &Cache, rules: Rules) -> bool {
        let fetched = disk.has(rules).then(|| disk.fetch(rules)).flatten();
        let is_solved = fetched.is_none();
        let table = fetched.unwrap_or_else(|| disk.make(rules, &|_| ()));
        assert_eq!(table.expected_score(), Solution::solve(rules).expected_score());
        is_solved
    }

    fn files(folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
    }

    #[test]
    fn a_damaged_or_stale_table_is_rebuilt() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Cache(folder.path().into());
        assert!(is_solved(&disk, maxi(100)) && !is_solved(&disk, maxi(100)));
        let path = files(folder.path()).remove(0);
        let sound = fs::read(&path).unwrap();

        let mut flipped = sound.clone();
        flipped[sound.len() / 2] ^= 1;
        let mut for_other_rules = Vec::new();
        Solution::solve(maxi(50)).write_to(&mut for_other_rules).unwrap();
        let mut of_another_format = sound.clone();
        of_another_format["spillebord-yatzy ".len()] = b'0';
        let cut_short = sound[..sound.len() - 1].to_vec();
        for bad in [flipped, for_other_rules, of_another_format, cut_short, Vec::new()] {
            fs::write(&path, bad).unwrap();
            assert!(is_solved(&disk, maxi(100)));
            assert!(fs::read(&path).unwrap() == sound);
        }
    }

    #[test]
    fn the_cache_is_bounded_and_never_needed() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Cache(folder.path().into());
        assert!((1..=8).all(|bonus| is_solved(&disk, maxi(bonus))));
        let kept = files(folder.path());
        assert_eq!(kept.len(), KEPT);

        let unwritable = Cache(kept[0].join("under a file"));
        assert!(is_solved(&unwritable, maxi(100)));
    }
}
