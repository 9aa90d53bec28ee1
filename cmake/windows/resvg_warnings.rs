
// Added to resvg's C interface, which can only print its warnings. Hoophole names them when it refuses a picture.
type WarningHandler = extern "C" fn(text: *const u8, length: usize);

struct WarningLogger(WarningHandler);

impl log::Log for WarningLogger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() <= log::Level::Warn && !metadata.target().starts_with("fontdb")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let text = record.args().to_string();
            (self.0)(text.as_ptr(), text.len());
        }
    }

    fn flush(&self) {}
}

/// The handler gets UTF-8 with no terminator.
#[no_mangle]
pub extern "C" fn resvg_set_warning_handler(handler: WarningHandler) {
    if log::set_logger(Box::leak(Box::new(WarningLogger(handler)))).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}
