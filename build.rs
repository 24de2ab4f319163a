//! The layers in `assets` are embedded, so a change there means a rebuild.

fn main() {
    for layer in ["base/packed", "campaign/packed", "retail"] {
        println!("cargo::rerun-if-changed=assets/{layer}");
    }
}
