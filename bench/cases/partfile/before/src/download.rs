use crate::spans::Spans;

#[derive(Debug, PartialEq)]
pub struct OutOfBounds;

pub struct Download {
    bytes: Vec<u8>,
    received: Spans,
}

impl Download {
    pub fn new(size: usize) -> Self {
        Self { bytes: vec![0; size], received: Spans::default() }
    }

    pub fn write(&mut self, offset: usize, chunk: &[u8]) -> Result<(), OutOfBounds> {
        let end = offset.checked_add(chunk.len()).ok_or(OutOfBounds)?;
        self.bytes.get_mut(offset..end).ok_or(OutOfBounds)?.copy_from_slice(chunk);
        self.received.insert(offset..end);
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.received.covered() >= self.bytes.len()
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.is_complete().then_some(self.bytes)
    }
}
