"""The pieces that hard texts are made of."""

PICTURE = f"![](image:{'ab' * 32})"
PIECES = [
    *'*_`[]()!|#>-=~\\<:&\n\r\t .?“”"@/%…。\u2028\u2068\u2069\u202e\u200b\x0b\x1c\x85',
    *("[[", "]]", "](", "![", "> [!a]", "> [!secret]", "- [x] ", "\n-|-\n", "```", "    "),
    *("<br>", "&#0;", "&nbsp;", "---", "%%", "<!--", "-->"),
    *("Mara", "word", "שלום", "川", "İ", "é", "🎲", "1.", "https://a.b", "[retracted]", PICTURE),
]
