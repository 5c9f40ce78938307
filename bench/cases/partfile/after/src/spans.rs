use std::ops::Range;

/// Disjoint byte ranges, of which no two touch.
#[derive(Default)]
pub struct Spans {
    spans: Vec<Range<usize>>,
    covered: usize,
}

impl Spans {
    pub fn insert(&mut self, mut new: Range<usize>) {
        if new.is_empty() {
            return;
        }
        let mut absorbed = 0;
        self.spans.retain(|span| {
            let apart = span.end < new.start || new.end < span.start;
            if !apart {
                new = new.start.min(span.start)..new.end.max(span.end);
                absorbed = span.len();
            }
            apart
        });
        self.covered += new.len() - absorbed;
        self.spans.push(new);
    }

    pub fn covered(&self) -> usize {
        self.covered
    }
}
