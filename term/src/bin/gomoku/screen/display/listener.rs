//! The terminal's input as plain bytes, which crossterm does not give.

pub(super) use system::Listener;

#[cfg(unix)]
mod system {
    use std::io::{self, Stdin};
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, poll};

    pub(crate) struct Listener(Stdin);

    impl Listener {
        pub(crate) fn open() -> io::Result<Self> {
            Ok(Self(io::stdin()))
        }

        /// The next byte, unless the deadline comes first.
        pub(crate) fn next(&mut self, deadline: Instant) -> Option<Vec<u8>> {
            let wait = || {
                let rest = deadline.checked_duration_since(Instant::now());
                rest.and_then(|rest| rest.try_into().ok()).map_or(Ok(0), |rest| {
                    poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&rest))
                })
            };
            let (is_ready, mut byte) = (rustix::io::retry_on_intr(wait) == Ok(1), [0]);
            (is_ready && rustix::io::read(&self.0, &mut byte) == Ok(1)).then(|| byte.into())
        }
    }
}

#[cfg(windows)]
mod system {
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};
    use windows_sys::Win32::System::Console::ENABLE_VIRTUAL_TERMINAL_INPUT;

    /// While it lasts, the console passes sequences on. Otherwise it reads some answers as keys.
    pub(crate) struct Listener {
        input: Handle,
        usual_mode: u32,
    }

    impl Listener {
        pub(crate) fn open() -> io::Result<Self> {
            let input = Handle::current_in_handle()?;
            let mode = ConsoleMode::from(input.clone());
            let usual_mode = mode.mode()?;
            mode.set_mode(usual_mode | ENABLE_VIRTUAL_TERMINAL_INPUT)?;
            Ok(Self { input, usual_mode })
        }

        /// The bytes of the next character, unless the deadline comes first.
        pub(crate) fn next(&mut self, deadline: Instant) -> Option<Vec<u8>> {
            let console = Console::from(self.input.clone());
            while Instant::now() < deadline {
                if console.number_of_console_input_events().ok()? == 0 {
                    thread::sleep(Duration::from_millis(1));
                } else if let InputRecord::KeyEvent(key) = console.read_single_input_event().ok()?
                    && key.key_down
                    && key.u_char != 0
                {
                    return Some(String::from_utf16_lossy(&[key.u_char]).into());
                }
            }
            None
        }
    }

    impl Drop for Listener {
        fn drop(&mut self) {
            let _ = ConsoleMode::from(self.input.clone()).set_mode(self.usual_mode);
        }
    }
}
