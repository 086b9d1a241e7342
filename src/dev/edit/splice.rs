//! Changes to TOML that leave every other byte where it is. Libraries regroup dotted keys and rewrite line endings.

use std::ops::Range;

use badge_presets::node::{Content, Node};
use badge_presets::{Overlay, Source};

use super::written::{Form, Path, dotted, end, entry, extent, form, is_value, last_statement, strings_in, values_in};
use crate::report::{Failure, Result};

#[derive(Clone)]
pub struct Toml {
    root: Node,
}

impl Toml {
    pub fn parse(text: &str) -> Result<Self> {
        let entries = Overlay::from(text).0.map_err(Failure)?;
        Ok(Self { root: Node { content: Content::Table(entries), span: Source::new("", text).span(0..0) } })
    }

    pub fn text(&self) -> &str {
        &self.root.span.source.text
    }

    pub fn get(&self, path: Path<'_>) -> Option<&Node> {
        path.iter().try_fold(&self.root, |node, step| match &node.content {
            Content::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => entry(node, step).map(|entry| &entry.node),
        })
    }

    /// `value` is TOML. A new key goes after its nearest relatives.
    pub fn set(&mut self, path: Path<'_>, value: &str) -> Result {
        match self.get(path) {
            Some(old) if is_value(old) => {
                let range = old.span.range.clone();
                return self.rescue_comments(path, &range).and_then(|()| self.splice(range, value));
            }
            Some(_) => self.remove(path)?,
            None => {}
        }
        let tables: Vec<&Node> = (0..path.len()).map_while(|length| self.get(&path[..length])).collect();
        let depth = tables.iter().rposition(|table| form(table).is_some_and(|own| own != Form::Implied)).unwrap_or(0);
        let (holder, statement) = (tables[depth], format!("{} = {value}", dotted(&path[depth..])));
        let last = tables[depth..]
            .iter()
            .rev()
            .find_map(|table| values_in(table).into_iter().max_by_key(|each| end(&each.node)));
        match (form(holder), last) {
            (Some(Form::Inline), None) => self.splice(holder.span.range.clone(), &format!("{{ {statement} }}")),
            (Some(Form::Inline), Some(last)) => self.insert(end(&last.node), &format!(", {statement}")),
            (_, None) if depth == 0 => self.insert(0, &format!("{statement}\n")),
            (_, None) => self.insert(self.line_end(end(holder)), &format!("\n{statement}")),
            (_, Some(last)) => {
                let line = &self.text()[self.line_start(last.key_span.range.start)..];
                let indent = &line[..line.len() - line.trim_start().len()];
                self.insert(self.line_end(end(&last.node)), &format!("\n{indent}{statement}"))
            }
        }
    }

    /// Comments stay.
    pub fn remove(&mut self, path: Path<'_>) -> Result {
        while let Some((node, holder)) = self.get(path).zip(self.get(&path[..path.len() - 1])) {
            let own = entry(holder, path[path.len() - 1]);
            let last = own.map_or_else(|| node.span.range.clone(), last_statement);
            let before = self.text()[..last.start].trim_end_matches(|letter| !"\n,{".contains(letter));
            let is_inline =
                (0..path.len()).any(|length| self.get(&path[..length]).and_then(form) == Some(Form::Inline));
            let start = last.start - self.text()[before.len()..last.start].trim_start().len();
            self.rescue_comments(path, &last)?;
            self.cut(start..last.end, is_inline)?;
        }
        Ok(())
    }

    /// Gives a list other items, in the places of those that it has. They are written as [`Self::items`] are.
    pub fn set_items(&mut self, path: Path<'_>, items: &[String]) -> Result {
        let (slots, is_inline) = (self.slots(path), self.get(path).is_some_and(is_value));
        if let Some(last) = slots.last() {
            let joint = if is_inline { ", " } else { "\n\n" };
            self.insert(last.end, &items.iter().skip(slots.len()).flat_map(|item| [joint, item]).collect::<String>())?;
        }
        // From the end, so that the places before stay true.
        slots.into_iter().enumerate().rev().try_for_each(|(index, slot)| match items.get(index) {
            Some(item) => self.splice(slot, item),
            None if is_inline => self.cut(slot, true),
            None => self.splice(self.text()[..slot.start].trim_end().len()..slot.end, ""),
        })
    }

    /// The text of each item of a list. That of a `[[table]]` has the comments right above it.
    pub fn items(&self, path: Path<'_>) -> Vec<String> {
        self.slots(path).into_iter().map(|slot| self.text()[slot].to_owned()).collect()
    }

    /// For each item of a list of values that ends its line, the rest of that line after the comma.
    fn remarks(&self, path: Path<'_>) -> Option<Vec<Range<usize>>> {
        let remark = |slot: Range<usize>| {
            let rest = self.text()[slot.end..self.line_end(slot.end)].trim_start_matches(',');
            (rest.trim().is_empty() || rest.trim_start().starts_with('#'))
                .then(|| self.line_end(slot.end) - rest.len()..self.line_end(slot.end))
        };
        self.slots(path).into_iter().map(remark).collect()
    }

    /// Moves the comments beside a list's items: each place gets that of the place in `order`, if it names one.
    pub fn move_remarks(&mut self, path: Path<'_>, order: &[Option<usize>]) -> Result {
        let remarks = self.remarks(path).unwrap_or_default();
        let text_of = |from: usize| Some(self.text()[remarks.get(from)?.clone()].to_owned());
        let moved: Vec<_> = (0..remarks.len()).map(|at| order.get(at).copied().flatten().and_then(text_of)).collect();
        remarks.into_iter().zip(moved).rev().try_for_each(|(place, text)| self.splice(place, &text.unwrap_or_default()))
    }

    /// The text of a table that has a header, with the tables inside it.
    pub fn section(&self, path: Path<'_>) -> Option<String> {
        let table = self.get(path).filter(|_| self.is_section(path))?;
        Some(self.text()[table.span.range.start..self.line_end(extent(table))].into())
    }

    /// Whether tables may be added below this one under headers of their own.
    pub fn is_section(&self, path: Path<'_>) -> bool {
        self.get(path).and_then(form) == Some(Form::Section)
    }

    /// `sections` go after all that the table holds, or at the end of the file if the path is empty.
    pub fn add_sections(&mut self, path: Path<'_>, sections: &str) -> Result {
        match self.get(path).filter(|_| !path.is_empty()) {
            Some(table) => self.insert(self.line_end(extent(table)), &format!("\n\n{sections}")),
            None => {
                let breaks = self.text()[self.text().trim_end().len()..].matches('\n').count();
                let gap = if self.text().is_empty() { 0 } else { 2_usize.saturating_sub(breaks) };
                self.insert(self.text().len(), &format!("{}{sections}\n", "\n".repeat(gap)))
            }
        }
    }

    fn slots(&self, path: Path<'_>) -> Vec<Range<usize>> {
        let slot = |item: &Node| {
            if is_value(item) {
                return item.span.range.clone();
            }
            let above = self.text()[..self.line_start(item.span.range.start)].split_inclusive('\n').rev();
            let comments: usize = above.take_while(|line| line.trim_start().starts_with('#')).map(str::len).sum();
            self.line_start(item.span.range.start) - comments..self.line_end(extent(item))
        };
        self.get(path).and_then(Node::as_list).unwrap_or_default().iter().map(slot).collect()
    }

    /// Copies the comments inside a value that is about to go to the lines after its statement.
    fn rescue_comments(&mut self, path: Path<'_>, doomed: &Range<usize>) -> Result {
        let mut outer = (1..=path.len()).filter_map(|length| self.get(&path[..length]));
        let statement = outer.find(|node| is_value(node)).map_or(doomed.end, end);
        let strings = self.get(path).map_or(Vec::new(), strings_in);
        let (mut comments, mut from) = (String::new(), doomed.start);
        while let Some(start) = self.text().get(from..doomed.end).and_then(|rest| Some(from + rest.find('#')?)) {
            let string = strings.iter().find(|string| string.contains(&start));
            from = string.map_or(self.line_end(start), |string| string.end);
            comments.extend(string.is_none().then(|| format!("\n{}", &self.text()[start..from])));
        }
        self.insert(self.line_end(statement), &comments)
    }

    /// With its comma, and with its line if nothing else is on that.
    fn cut(&mut self, Range { mut start, mut end }: Range<usize>, is_inline: bool) -> Result {
        let (text, blank) = (self.text(), [' ', '\t']);
        let (before, after) = (text[..start].trim_end_matches(blank), text[end..].trim_start_matches(blank));
        match after.strip_prefix(',') {
            Some(rest) => end = text.len() - rest.trim_start_matches(blank).len(),
            None if is_inline && before.ends_with(',') => start = before.len() - 1,
            None => end = text.len() - after.len(),
        }
        if text[self.line_start(start)..start].trim().is_empty() && end == self.line_end(end) {
            (start, end) = (self.line_start(start), text[end..].find('\n').map_or(text.len(), |at| end + at + 1));
        }
        self.splice(start..end, "")
    }

    fn line_start(&self, at: usize) -> usize {
        self.text()[..at].rfind('\n').map_or(0, |at| at + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        at + self.text()[at..].find(['\r', '\n']).unwrap_or(self.text().len() - at)
    }

    fn insert(&mut self, at: usize, text: &str) -> Result {
        self.splice(at..at, text)
    }

    /// New lines end as the file's first does.
    fn splice(&mut self, range: Range<usize>, new: &str) -> Result {
        let mut text = self.text().to_owned();
        let ending = if text[self.line_end(0)..].starts_with('\r') { "\r\n" } else { "\n" };
        text.replace_range(range, &new.replace("\r\n", "\n").replace('\n', ending));
        if text != self.text() {
            *self = Self::parse(&text)?;
        }
        Ok(())
    }
}
