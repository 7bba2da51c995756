//! The choice among findings, for techniques that take the best and not the first.

/// The finding with the least key so far. Of equals, the first.
pub(super) struct Best<K, T>(Option<(K, T)>);

impl<K: Ord, T> Best<K, T> {
    pub fn new() -> Self {
        Best(None)
    }

    pub fn key(&self) -> Option<&K> {
        self.0.as_ref().map(|(key, _)| key)
    }

    /// Works the finding out only if its key would win.
    pub fn offer(&mut self, key: K, finding: impl FnOnce() -> Option<T>) {
        if self.key().is_none_or(|best| key < *best)
            && let Some(finding) = finding()
        {
            self.0 = Some((key, finding));
        }
    }

    pub fn into_finding(self) -> Option<T> {
        self.0.map(|(_, finding)| finding)
    }
}
