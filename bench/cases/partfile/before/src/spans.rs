use std::ops::Range;

/// Disjoint byte ranges, of which no two touch.
#[derive(Default)]
pub struct Spans {
    spans: Vec<Range<usize>>,
}

impl Spans {
    pub fn insert(&mut self, mut new: Range<usize>) {
        if new.is_empty() {
            return;
        }
        let mut kept = Vec::new();
        for span in self.spans.drain(..) {
            if span.end < new.start || new.end < span.start {
                kept.push(span);
            } else {
                new = new.start.min(span.start)..new.end.max(span.end);
            }
        }
        kept.push(new);
        self.spans = kept;
    }

    pub fn covered(&self) -> usize {
        self.spans.iter().map(|span| span.len()).sum()
    }
}
