//! Points the linker at esp-hal's script.

fn main() {
    println!("cargo::rustc-link-arg=-Tlinkall.x");
}
