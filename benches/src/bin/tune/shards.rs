//! The folder of games. Each run of self-play adds a file, and no file is ever rewritten.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::games::{self, Record};

pub(crate) const FOLDER: &str = "benches/data";

/// The shards that the committed large network has learned from, in the order that it read them.
/// Change this list only together with the weights.
#[rustfmt::skip]
pub(crate) const LARGE: &[&str] = &[
    "4000000", "4500000", "5000000", "6000000", "6500000", "7000000", "8000000",
    "8100000", "8200000", "8300000", "8400000", "8600000", "8700000", "9000000",
    "9100000", "9200000", "9300000",
];
/// Likewise for the small network.
pub(crate) const SMALL: &[&str] = &["4000000", "4500000", "6500000", "8600000", "9000000"];
/// Games with no careless move, which no network may learn from.
pub(crate) const UNSEEN: &[&str] = &["unseen/7500000"];

/// In a folder, a new shard named after its first seed. A file is opened to be added to.
pub(crate) fn create(path: &Path, seed: u64) -> io::Result<File> {
    if path.is_dir() {
        let shard = path.join(format!("{seed}.bin"));
        File::create_new(&shard).map_err(at(&shard))
    } else {
        File::options().create(true).append(true).open(path).map_err(at(path))
    }
}

/// The games of a file, or of all the shards in a folder.
pub(crate) fn read(path: &Path) -> io::Result<Vec<Record>> {
    let mut all = Vec::new();
    for shard in list(path).map_err(at(path))? {
        all.extend(fs::read(&shard).and_then(|bytes| games::read(&bytes)).map_err(at(&shard))?);
    }
    if all.is_empty() { Err(at(path)(io::Error::other("there are no games"))) } else { Ok(all) }
}

/// The games of some of a folder's shards.
pub(crate) fn read_named(folder: &Path, names: &[&str]) -> io::Result<Vec<Record>> {
    let mut all = Vec::new();
    for name in names {
        all.extend(read(&folder.join(format!("{name}.bin")))?);
    }
    Ok(all)
}

fn list(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut paths =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "bin"));
    paths.sort();
    Ok(paths)
}

/// Names the file in an error.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn shards_add_up_and_are_never_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        assert!(read(folder.path()).is_err());
        for seed in [1, 2] {
            let game = crate::self_play::play(seed, 64, None).to_bytes();
            create(folder.path(), seed).unwrap().write_all(&game).unwrap();
        }
        assert_eq!(create(folder.path(), 1).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(read(folder.path()).unwrap().len(), 2);
    }

    #[test]
    fn the_projects_shards_are_sound_and_within_24_mb() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(FOLDER);
        let unseen = folder.join("unseen");
        let shards = [list(&folder).unwrap(), list(&unseen).unwrap()].concat();
        let bytes: u64 = shards.iter().map(|shard| shard.metadata().unwrap().len()).sum();
        assert!(bytes <= 24_000_000, "{bytes} bytes");
        let (learned, unseen) = (read_named(&folder, LARGE), read_named(&folder, UNSEEN));
        assert_eq!((learned.unwrap().len(), unseen.unwrap().len()), (148_532, 1000));
        for game in read(&folder).unwrap() {
            let is_cut_off = game.moves.len() == crate::self_play::MAX_MOVES;
            assert!(game.result != 1 || is_cut_off, "a lost game counts as drawn: {game:?}");
        }
    }
}
