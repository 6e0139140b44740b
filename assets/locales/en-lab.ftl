
fault-value-hard = So far you return α or β in place of a value beyond them (fail-hard). { $node } is entered with α = { $alpha } and β = { $beta }, and sees { $seen }. So it returns { $score }, not { $given }.
fault-value-soft = So far you return the best value seen, even beyond α or β (fail-soft). Keep to one way: { $node } sees { $seen }, so it returns { $score }, not { $given }.
fault-sign-at-most = The number at { $node } is right, but not its sign. The search shows only that MAX gets no more there, so the value is ≤ { $score }.
fault-sign-at-least = The number at { $node } is right, but not its sign. The search shows only that MAX gets no less there, so the value is ≥ { $score }.
fault-never-visited = { $node } is cut, so the search never visits it and it returns no value.
class-size-from = Sheets: { $count }. The first is for { $name }.
class-left-out = Taken for a heading or a total: { $rows }.
class-columns = Columns with the name
class-columns-unclear = Which columns hold the names? Nothing else is printed.
class-column-tip = Print this column on the sheets
homework-backup = The file that was there is kept as { $backup }.
class-charset = Read as { $charset }
class-charset-tip = If the names look wrong, choose another charset
