use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 1000;

/// A progress bar on standard error. It shows only on a terminal, and goes when it is dropped.
#[derive(Clone, Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// An empty bar with a label.
    pub fn new(label: String) -> Self {
        let style = ProgressStyle::with_template("{bar:24.cyan} {percent:>3}%  {wide_msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::new(STEPS).with_finish(ProgressFinish::AndClear);
        Self(bar.with_style(style).with_message(label))
    }

    /// Shows that `share`, from 0 to 1, is done. Any thread may call it, and often.
    pub fn set(&self, share: f64) {
        self.0.set_position((share * STEPS as f64) as u64);
    }
}
