## The titles of the example tournaments.

common-example-seven = هفت بازیکن و یک استراحت
common-example-eight = هشت بازیکن، سه دور
common-example-nine = نُه بازیکن، پنج دور
common-example-club = مسابقه‌ی آزاد باشگاه
