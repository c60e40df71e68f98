## The name of the file of -o.

output-cannot = The command { $command } writes no { $ending } file.
output-endings = It can write { $endings }.
output-only-text = It writes plain text, so end the name in { $text }.
output-way-pdf = For a PDF, write an { $html } page, open it in a browser, and print it to a file.
output-way-word = Word and LibreOffice can open its other formats, and save them so.
output-way-pictures = For its pictures as files, add { $options }.
output-way-folder = It makes a folder, with pages to open in a browser and print. Give a name with no ending.
output-way-convert = For a tournament in that format, use { $command }.
output-other-format = The output's name ends in { $ending }, but the format is given as { $format }. Change one of them.
output-misnamed = The output's name ends in { $ending }, but it is written as { $format }, as you asked.
output-needs-file = This format cannot be shown in a terminal. Name a file for it with { $option }.
