//! The library and the simulator, as their users drive them.

#[cfg(feature = "club")]
mod club;
mod computer;
mod console;
mod epaper;
mod flash;
mod guide;
#[cfg(feature = "idle")]
mod idle;
#[cfg(feature = "knob")]
mod knob;
mod leds;
mod mouse;
mod pictures;
mod redraw;
#[cfg(feature = "touch")]
mod resistive;
mod rig;
#[cfg(feature = "sim")]
mod simulator;
mod storage;
#[cfg(feature = "touch")]
mod touch;
