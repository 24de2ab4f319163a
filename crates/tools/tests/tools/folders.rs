use std::path::Path;

use middlegate_content::{Layer, LayerFile, Role, check};
use middlegate_script::OpTable;

use crate::{built_in, folder_of, layers};

/// Why a layer cannot be opened; empty if it can.
fn refusal(role: Role, path: &Path) -> String {
    let fault = Layer::open(role, path).err();
    fault.map(|fault| fault.to_string()).unwrap_or_default()
}

#[test]
fn content_that_lies_too_deep_is_told_the_limit() {
    for (role, file, depth, expected) in [
        (Role::Mod, "items.toml", 4, "limit of 3 folders"),
        (Role::Mod, "rules/town.toml", 9, "limit of 3 folders"),
        (Role::Campaign, "map.dat", 17, "limit of 16 folders"),
    ] {
        let dir = folder_of(&[(&("in/".repeat(depth) + file), b"")]);
        let error = refusal(role, dir.path());
        assert!(error.contains(expected), "{error}");
    }
    let deepest = folder_of(&[("a/b/c/pictures/ghost/0.png", b"")]);
    assert_eq!(refusal(Role::Mod, deepest.path()), "");
}

#[cfg(unix)]
#[test]
fn a_folder_that_may_hold_content_must_be_readable() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    for (role, beside, locked, is_needed) in [
        (Role::Mod, "mod.toml", "scripts", true),
        (Role::Mod, "README.md", "inner", true),
        (Role::Mod, "mod.toml", "drafts", false),
        (Role::Campaign, "README.md", "game", true),
    ] {
        let dir = folder_of(&[(beside, b"")]);
        let folder = dir.path().join(locked);
        fs::create_dir(&folder).unwrap();
        fs::set_permissions(&folder, PermissionsExt::from_mode(0o000)).unwrap();
        // Nothing is locked to the superuser.
        let is_locked = fs::read_dir(&folder).is_err();
        let error = refusal(role, dir.path());
        fs::set_permissions(&folder, PermissionsExt::from_mode(0o700)).unwrap();
        let is_told = error.contains(locked) && error.contains("Permission denied");
        assert_eq!(is_told, is_locked && is_needed, "{error}");
    }
}

#[test]
fn a_stray_rule_file_is_shown_its_folder() {
    let dir = folder_of(&[("mod.toml", b""), ("town.toml", b"")]);
    let layers = layers(&built_in(), &[dir.path()]);
    let files = LayerFile::read_all(&layers).unwrap();
    let report = check(&layers, &files, &OpTable::standard()).render(false);
    assert!(
        report.contains("did you mean `rules/town.toml`?"),
        "{report}"
    );
}
