//! Averages as speed solvers reckon them.

/// The mean of the last `count` times without the best and the worst. A solve that was given up has no
/// time and counts as the worst, so with two of those there is no average; nor is there with too few.
pub fn average_of(times: &[Option<u64>], count: usize) -> Option<u64> {
    let mut last = times.get(times.len().checked_sub(count).filter(|_| count > 2)?..)?.to_vec();
    last.sort_by_key(|time| time.unwrap_or(u64::MAX));
    let sum = last[1..count - 1].iter().try_fold(0_u64, |sum, &time| sum.checked_add(time?))?;
    Some(sum.saturating_add(count as u64 / 2 - 1) / (count as u64 - 2))
}
