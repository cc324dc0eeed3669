//! Points the linker at `memory.x`.

fn main() {
    println!("cargo::rustc-link-search={}", std::env::current_dir().unwrap().display());
    println!("cargo::rustc-link-arg=--nmagic");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
