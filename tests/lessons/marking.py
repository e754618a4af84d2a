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
    ("Day?", "14 July", "14 july", "", "14; 15 July"),
]


def expected(case):
    return {
        typed: result
        for result, texts in zip(("right", "almost", "wrong"), case[2:], strict=True)
        for typed in texts.split("; ")
        if typed
    }
