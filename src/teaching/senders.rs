//! Whose a handed-in file is, by the name that a course system has put into its path.

/// A text's words, without their case and accents, which course systems drop from file names.
fn words(text: &str) -> Vec<String> {
    let text = deunicode::deunicode(text);
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn sorted(words: &[String]) -> Vec<&String> {
    let mut sorted: Vec<_> = words.iter().collect();
    sorted.sort();
    sorted
}

/// The words of each student's name.
pub(super) struct Senders(Vec<Vec<String>>);

impl Senders {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(words).collect())
    }

    /// The students whom `path` names: `Lee Ann_71_assignsubmission` as Moodle does, or `leeann_71`
    /// as Canvas does. A name within a longer one does not count there.
    pub fn named_in(&self, path: &str) -> Vec<usize> {
        let (path, mut found) = (words(path), Vec::new());
        for (student, name) in self.0.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            for start in
                (0..path.len()).filter(|&at| name.iter().any(|it| path[at].starts_with(it)))
            {
                let is_spelled = path
                    .get(start..start + name.len())
                    .is_some_and(|it| sorted(it) == sorted(name));
                let joined = |first: usize| name[first..].concat() + &name[..first].concat();
                if is_spelled {
                    found.push((student, start..start + name.len()));
                } else if (0..name.len()).any(|first| joined(first) == path[start]) {
                    found.push((student, start..start + 1));
                }
            }
        }
        let is_whole = |(_, place): &&(usize, std::ops::Range<usize>)| {
            !found.iter().any(|(_, it)| {
                it.len() > place.len() && it.start <= place.start && place.end <= it.end
            })
        };
        let mut named: Vec<_> = found.iter().filter(is_whole).collect();
        named.sort_by_key(|(_, place)| place.start);
        named.into_iter().map(|it| it.0).collect()
    }

    /// Whether `path` begins with a name and a number, as a course system's do, but nobody's name.
    pub fn is_from_stranger(&self, path: &str) -> bool {
        let is_number = |at: &usize| {
            path[at + 1..].split_once('_').is_some_and(|it| it.0.parse::<u64>().is_ok())
        };
        let end = path.match_indices('_').map(|(at, _)| at).find(is_number);
        end.is_some_and(|end| self.named_in(&path[..end]).is_empty())
    }

    /// Whether a path cannot tell the two apart.
    pub fn are_alike(&self, first: usize, second: usize) -> bool {
        let joined =
            |student: usize| sorted(&self.0[student]).into_iter().cloned().collect::<String>();
        joined(first) == joined(second) || self.0[first].concat() == self.0[second].concat()
    }
}
