pub fn run(_: &crate::cli::Dev) -> crate::report::Result { Ok(()) }
