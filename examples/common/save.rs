//! Writing a file into a folder.

use std::fmt::Display;
use std::path::Path;
use std::{fs, io};

/// Makes the folder if need be, and replaces any file of that name. An error names the path.
pub fn save(folder: &Path, name: &str, content: impl Display) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, content.to_string()))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}
