## The name of the file of -o.

output-cannot = فرمان { $command } فایل { $ending } نمی‌سازد.
output-endings = پسوند خروجی آن می‌تواند { $endings } باشد.
output-only-text = خروجی آن متن ساده است، پس پسوند { $text } را به کار ببرید.
output-way-pdf = برای PDF، خروجی { $html } بگیرید، آن را در مرورگر باز کنید و به صورت PDF چاپ کنید.
output-way-word = خروجی را در Word یا LibreOffice باز کنید و با همین قالب ذخیره کنید.
output-way-pictures = برای گرفتن شکل‌ها به صورت فایل، { $options } را اضافه کنید.
output-way-folder = این فرمان پوشه‌ای می‌سازد که صفحه‌هایش را می‌توانید در مرورگر باز و چاپ کنید. نامی بدون پسوند بدهید.
output-way-convert = برای گرفتن مسابقه در این قالب از { $command } استفاده کنید.
output-other-format = پسوند فایل خروجی { $ending } است، اما قالب { $format } را خواسته‌اید. یکی را عوض کنید.
output-misnamed = پسوند فایل خروجی { $ending } است، اما طبق خواسته‌ی شما با قالب { $format } نوشته می‌شود.
output-needs-file = این قالب را نمی‌شود در ترمینال نشان داد. با { $option } نام یک فایل را بدهید.
