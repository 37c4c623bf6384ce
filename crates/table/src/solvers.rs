//! Yatzy's solved tables, shared by every game in the program.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::thread;

use atomic_write_file::AtomicWriteFile;
use rayon::ThreadPoolBuilder;
use spillebord_core::Match;
use spillebord_yatzy::{Error, Position, Review, Rules, Solution};

/// How many rule sets are kept: quick ones in memory, and slow ones in memory and on disk.
const QUICK_KEPT: usize = 16;
const SLOW_KEPT: usize = 2;

/// Solves each set of rules once, and remembers those that were used last.
#[derive(Debug)]
pub struct Solvers {
    disk: Arc<Disk>,
    /// The most recently used comes last.
    jobs: Mutex<Vec<Arc<Job>>>,
}

#[derive(Debug)]
struct Job {
    rules: Rules,
    solution: OnceLock<Arc<Solution>>,
    /// The bits of a share from 0 to 1.
    progress: AtomicU64,
    started: Once,
}

/// The cache folder. Its lock also lets only one slow solve take memory at a time.
#[derive(Debug)]
struct Disk(Mutex<PathBuf>);

impl Solvers {
    /// Keeps slow tables under `data_dir`.
    pub fn new(data_dir: &Path) -> Self {
        Self { disk: Arc::new(Disk(Mutex::new(data_dir.join("cache")))), jobs: Mutex::default() }
    }

    /// The solution for these rules, however long it takes.
    pub fn yatzy(&self, rules: Rules) -> Arc<Solution> {
        self.job(rules).finish(&self.disk).clone()
    }

    /// The solution if it is there or is quick to make. Otherwise it is built in the background,
    /// and the error is how far that has come, from 0 to 1.
    pub fn yatzy_if_ready(&self, rules: Rules) -> Result<Arc<Solution>, f64> {
        let job = self.job(rules);
        if job.solution.get().is_some() || !Solution::is_slow(rules) {
            return Ok(job.finish(&self.disk).clone());
        }
        job.started.call_once(|| {
            let (job, disk) = (job.clone(), self.disk.clone());
            thread::spawn(move || drop(job.finish(&disk).clone()));
        });
        Err(f64::from_bits(job.progress.load(Relaxed)))
    }

    /// The review of a finished game. One that isn't over is refused before any wait for a solution.
    pub fn review_yatzy(&self, game: &Match<Position>) -> Result<Review, Error> {
        if !game.is_over() {
            return Err(Error::GameNotOver);
        }
        self.yatzy(*game.rules()).review(game)
    }

    fn job(&self, rules: Rules) -> Arc<Job> {
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        let known = jobs.extract_if(.., |job| job.rules == rules).next();
        let slow = Solution::is_slow(rules);
        let rival = |job: &Arc<Job>| Solution::is_slow(job.rules) == slow;
        if jobs.iter().filter(|job| rival(job)).count() >= if slow { SLOW_KEPT } else { QUICK_KEPT }
        {
            // An unfinished job stays, or the next request would start it again.
            jobs.extract_if(.., |job| rival(job) && job.solution.get().is_some()).next();
        }
        let job = known.unwrap_or_else(|| Arc::new(Job::new(rules)));
        jobs.push(job.clone());
        job
    }
}

impl Job {
    fn new(rules: Rules) -> Self {
        Self { rules, solution: OnceLock::new(), progress: AtomicU64::new(0), started: Once::new() }
    }

    fn finish(&self, disk: &Disk) -> &Arc<Solution> {
        self.solution.get_or_init(|| {
            let slow = Solution::is_slow(self.rules);
            Arc::new(if slow { disk.fetch(self) } else { Solution::solve(self.rules) })
        })
    }

    /// Solves on threads of its own, so that hints and bots at other tables don't queue behind it.
    fn solve_aside(&self) -> Solution {
        let progress = |share: f64| self.progress.store(share.to_bits(), Relaxed);
        let threads = ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
        threads
            .expect("threads can be started")
            .install(|| Solution::solve_with(self.rules, progress))
    }
}

impl Disk {
    /// Reads the table; or, if it is missing, damaged or stale, solves and writes it.
    fn fetch(&self, job: &Job) -> Solution {
        let folder = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let path = folder.join(format!("yatzy-{}.table", Solution::key(job.rules)));
        File::open(&path).and_then(|file| Solution::read_from(job.rules, file)).unwrap_or_else(
            |_| {
                let solution = job.solve_aside();
                // Without the file, the next run only takes longer.
                let _ = make_room(&folder).and_then(|()| write(&solution, &path));
                solution
            },
        )
    }
}

/// Removes the oldest tables, and what interrupted writes have left.
fn make_room(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut files: Vec<_> = fs::read_dir(folder)?.collect::<Result<_, _>>()?;
    files.retain(|file| file.file_name().to_string_lossy().contains(".table"));
    files.sort_by_cached_key(|file| file.metadata().and_then(|about| about.modified()).ok());
    files.iter().rev().skip(SLOW_KEPT - 1).try_for_each(|file| fs::remove_file(file.path()))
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
    fn is_solved(disk: &Disk, rules: Rules) -> bool {
        let job = Job::new(rules);
        assert_eq!(disk.fetch(&job).expected_score(), Solution::solve(rules).expected_score());
        job.progress.load(Relaxed) != 0
    }

    fn files(folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
    }

    #[test]
    fn a_damaged_or_stale_table_is_rebuilt() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk(Mutex::new(folder.path().into()));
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
        let disk = Disk(Mutex::new(folder.path().into()));
        assert!((1..=4).all(|bonus| is_solved(&disk, maxi(bonus))));
        let kept = files(folder.path());
        assert_eq!(kept.len(), SLOW_KEPT);

        let unwritable = Disk(Mutex::new(kept[0].join("under a file")));
        assert!(is_solved(&unwritable, maxi(100)));
    }
}
