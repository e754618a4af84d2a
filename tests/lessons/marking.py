"""What a teacher wrote, and how each thing that a pupil types is to be marked."""

# The question and its answer; then what is right, almost right and wrong, each with `;` between.
CASES = [
    ("Left?", "£8", "8; £8.00; 8.0; £ 8", "", "9; $8; 8p; 800; eight"),
    ("Moles?", "0.25 mol", "0.25; 0.250 mol; .25; 0,25", "0.25 MOL", "25; 0.25 g; 0.25 mmol"),
    ("Combien ?", "206 os", "206; 206 os", "", "207; 206 kg"),
    ("How dense?", "20 g/dm³", "20; 20 g/dm3; 20g/dm^3", "", "20 g/cm³"),
    ("How warm?", "-5 °C", "-5; −5°C; -5 C", "", "5; -5 °F"),
    ("When?", "5:15 pm", "5:15; 17:15; 5.15pm; 5:15 P.M.; 1715", "", "5:15 am; 5:16; 15:15"),
    ("As a 24-hour time?", "15:15", "15:15; 15.15; 15h15", "", "3:15; 3:15 pm"),
    ("2/7 + 3/7?", "5/7", "5/7; 10/14", "", "0.71; 5/14"),
    ("Write 6/8 in its simplest form.", "3/4", "3/4; ¾", "", "6/8; 0.75; 9/12"),
    ("Write 3/4 as a decimal.", "0.75", "0.75; 0.750", "", "3/4"),
    ("Constant?", "6.02 × 10²³", "6.02e23; 6.02x10^23", "", "6.02; 6.02e22"),
    ("Gravity?", "9.8 ± 0.1 m/s²", "9.8; 9.9; 9.7 m/s2", "", "10; 9.8 m/s"),
    ("Solve 2x = 10.", "x = 5", "5; x=5", "", "-5; x=6"),
    ("x + x?", "2x", "2x; 2 x", "2y", "2; 3x"),
    ("Die Mutter?", "mother / mum", "mother; Mum; mother / mum", "mothe; mom", "father; mother, father"),
    ("Give one word for groß.", "big, tall", "big; tall; big, tall", "", "small"),
    ("Die Farbe?", "colour (accept color)", "colour; color", "", "accept"),
    ("Legs?", "8 [1 mark]", "8", "", "1"),
    ("Family?", "alkenes", "alkenes; ALKENES; Alkenes.", "alkanes; alkene", "alcohols"),
    ("Salt?", "sodium sulfate", "Sodium  Sulfate", "sodium sulfite; sodiumsulfate", "sodium"),
    ("Beautiful?", "schön", "schön; SCHÖN", "schon; schoen", "hübsch"),
    ("Plural?", "women", "Women", "woman", "men’s"),
    ("Big?", "groß", "Groß", "gross", "klein"),
    ("Not out?", "in", "IN", "on", "up"),
    ("River?", "the Nile", "Nile; The Nile", "", "the Rhine"),
    ("Carbon monoxide?", "CO", "CO", "Co; co", "CO2"),
    ("Symbol of cobalt?", "Co", "Co", "CO", "C"),
    ("Acid?", "H₂SO₄", "H2SO4", "h2so4", "H2SO3"),
    ("Ion?", "SO₄²⁻", "SO4^2-; SO4 2-", "", "SO4"),
    ("Balance it.", "2Mg + O₂ → 2MgO", "2Mg+O2->2MgO", "", "Mg+O2->MgO"),
    ("Structure?", "2,8,7", "2,8,7; 2.8.7; 2 8 7", "", "2,8,8; 287"),
    ("Agent?", "007", "007", "", "7"),
    ("Name two gases.", "neon and argon", "argon, neon; Neon and argon", "neon, argom", "neon"),
    ("Drink?", "drank (not drunk)", "drank", "drnak", "drunk"),
    ("Add the capital letters: i live in york", "I live in York", "I live in York", "i live in york", "York"),
    ("Add the punctuation: Who is it", "Who is it?", "Who is it?", "Who is it; Who is it!", ""),
    ('What does print("ab".upper()) show?', "AB", "AB", "ab", ""),
    ("What does print(10/2) show?", "5.0", "5.0", "", "5"),
    ("Write 2 1/2 as an improper fraction.", "5/2", "5/2", "", "2 1/2; 2.5"),
    ("Write 7/4 as a mixed number.", "1 3/4", "1¾", "", "1.75; 7/4"),
    ("Write 45000 in standard form.", "4.5 x 10^4", "4.5×10⁴; 4.50 x 10^4", "", "45 x 10^3; 45000"),
    ("Write 3/8 as a decimal.", "0.375", ".375; 0.3750", "", "6/16"),
    ("Round 3.96 to 1 decimal place.", "4.0", "4.0", "", "4; 4.00"),
    ("tired", "fatigué(e)", "fatigué; fatiguée", "fatigue", ""),
    ("a pupil", "un/une élève", "un élève; une élève", "", "un; élève"),
    ("sister", "la sœur", "la soeur", "", ""),
    ("Speed?", "100/8 = 12.5 m/s", "12.5; 12.5 m/s", "", "8"),
    ("Name two.", "any two of wind, sun, tides", "wind, sun; tides and wind", "", "wind; wind, coal"),
    ("Unit of power?", "watt (W)", "watt; W", "", "J"),
    ("Solve x² = 9.", "x = 3 or x = -3", "3 or -3; -3, 3; x=-3, x=3", "", "3"),
    ("List the factors of 6.", "1, 2, 3, 6", "1,6,2,3; 1, 2, 3 and 6", "", "1, 2, 3"),
    ("As prime factors?", "2³ × 3²", "2^3 x 3^2; 2^3*3^2", "", "2^2 x 3^3"),
    ("How many sides?", "six", "6; Six", "", "5"),
    ("When?", "55 BC", "55 B.C.", "", "55"),
    ("Date?", "14th October 1066", "14 October 1066", "", ""),
    ("Day?", "14 July", "14 july", "", "14; 15 July"),
]


def expected(case):
    return {
        typed: result
        for result, texts in zip(("right", "almost", "wrong"), case[2:], strict=True)
        for typed in texts.split("; ")
        if typed
    }
