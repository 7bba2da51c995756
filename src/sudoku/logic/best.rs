//! The choice among findings, for techniques that take the best and not the first.

use crate::sort::SharedSort;
use alloc::vec::Vec;

/// The finding with the least key so far. Of equals, the first.
pub(super) struct Best<K, T> {
    least: Option<(K, T)>,
    /// Every finding instead, if all are wanted.
    all: Option<Vec<(K, T)>>,
}

impl<K: Ord, T> Best<K, T> {
    pub fn new(keeps_all: bool) -> Self {
        let all = keeps_all.then(Vec::new);
        Best { least: None, all }
    }

    /// The key that a finding must beat.
    pub fn key(&self) -> Option<&K> {
        self.least.as_ref().map(|(key, _)| key)
    }

    /// Works the finding out only if it would be kept.
    pub fn offer(&mut self, key: K, finding: impl FnOnce() -> Option<T>) {
        if self.key().is_none_or(|best| key < *best)
            && let Some(finding) = finding()
        {
            match &mut self.all {
                Some(all) => all.push((key, finding)),
                None => self.least = Some((key, finding)),
            }
        }
    }

    /// The findings that were kept, the best first.
    pub fn into_findings(self) -> impl Iterator<Item = T> {
        let mut all = self.all.unwrap_or_default();
        all.sort_shared_by(|a, b| a.0.cmp(&b.0));
        self.least
            .into_iter()
            .chain(all)
            .map(|(_, finding)| finding)
    }
}
