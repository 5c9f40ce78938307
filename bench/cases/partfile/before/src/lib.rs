mod download;
mod spans;

pub use download::{Download, OutOfBounds};

#[cfg(test)]
mod tests;
