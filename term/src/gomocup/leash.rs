//! Ends an engine, and whatever it has started, when this process ends for any reason.

use std::io;
use std::process::{Child, Command};

/// The engine's process group is led by a shell that waits on a pipe from here. The system closes
/// that pipe however this process ends, and the shell then kills the group.
#[cfg(unix)]
#[derive(Debug)]
pub(super) struct Leash(Child);

#[cfg(unix)]
impl Leash {
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let leash = Self(leader.spawn()?);
        Ok((engine.process_group(leash.0.id().cast_signed()).spawn()?, leash))
    }
}

#[cfg(unix)]
impl Drop for Leash {
    fn drop(&mut self) {
        // This closes the pipe first.
        let _ = self.0.wait();
    }
}

/// A job whose processes are killed when its handle closes.
#[cfg(windows)]
#[derive(Debug)]
pub(super) struct Leash {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Leash {
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        use win32job::{ExtendedLimitInfo, Job};

        /// Away from our console, it hears no Ctrl-C and cannot change that console's modes.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;

        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = engine.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // This fails if the engine has ended already, which its first reply will show.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { _job: job }))
    }
}
