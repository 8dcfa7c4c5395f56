"""FIDE's two tables as the Handbook prints them, kept apart from the code under test."""

GAP_BANDS = """
0-3 4-10 11-17 18-25 26-32 33-39 40-46 47-53 54-61 62-68 69-76 77-83 84-91 92-98 99-106 107-113
114-121 122-129 130-137 138-145 146-153 154-162 163-170 171-179 180-188 189-197 198-206 207-215
216-225 226-235 236-245 246-256 257-267 268-278 279-290 291-302 303-315 316-328 329-344 345-357
358-374 375-391 392-411 412-432 433-456 457-484 485-517 518-559 560-619 620-735 736-1200
"""
DIFFERENCES = """
0 7 14 21 29 36 43 50 57 65 72 80 87 95 102 110 117 125 133 141 149 158 166 175 184 193 202 211 220
230 240 251 262 273 284 296 309 322 336 351 366 383 401 422 444 470 501 538 589 677 800
"""
# Both ends of each band, with the higher player's expected score in hundredths.
BAND_EDGES = [
    (int(gap), hundredths)
    for hundredths, band in enumerate(GAP_BANDS.split(), 50)
    for gap in band.split("-")
]
PERCENTAGES = list(enumerate(map(int, DIFFERENCES.split()), 50))
