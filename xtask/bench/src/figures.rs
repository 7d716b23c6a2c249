//! Statistics and progress bars for the benchmarks.

use indicatif::{ProgressBar, ProgressStyle};
use std::fmt;

/// The mean and its standard error.
pub fn mean_and_error(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values: Vec<_> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

pub fn progress(name: &str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:40} {pos}/{len}, {eta} left")
        .expect("a valid template");
    ProgressBar::new(steps as u64).with_style(style).with_message(name.to_owned())
}

/// The value that `share` of them do not exceed.
pub fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

/// What `work` returns, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = std::time::Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

/// How many cases of how many.
#[derive(Clone, Copy, Default)]
pub struct Share(u32, u32);

impl Extend<bool> for Share {
    fn extend<Cases: IntoIterator<Item = bool>>(&mut self, cases: Cases) {
        cases.into_iter().for_each(|is_one| *self = Self(self.0 + u32::from(is_one), self.1 + 1));
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<Cases: IntoIterator<Item = bool>>(cases: Cases) -> Self {
        let mut share = Self::default();
        share.extend(cases);
        share
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * f64::from(self.0) / f64::from(self.1);
        out.pad(&if self.1 == 0 {
            "none of 0".into()
        } else {
            format!("{percent:.1}% of {}", self.1)
        })
    }
}
