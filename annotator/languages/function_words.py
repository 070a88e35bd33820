"""Model-written lists of articles, pronouns, prepositions, conjunctions and auxiliaries."""

from annotator.languages.folding import base_language, to_simplified

_LISTS = {
    "en": """a about after all also am an and any are as at be because been before being both but
        by can could did do does each for from had has have he her here him his how i i'm i've if
        in into is it it's its just me might more most much must my no nor not of off on once only
        or other our out over own she should so some such than that the their them then there these
        they this those through to too under until up us very was we were what when where which
        while who whom why will with would you your""",
    "de": """aber alle als also am an auch auf aus bei beim bin bis da dann das dass daß dem den
        denn der des die dies diese diesem diesen dieser dieses doch du durch ein eine einem einen
        einer eines er es für habe haben hat hatte hatten hier ich ihm ihn ihr ihre im in ins ist
        ja kann kein keine man mehr mein meine meinem meinen meiner mich mir mit muss nach nicht
        noch nur ob oder ohne schon sehr sein seine sich sie sind so über um und uns unser unsere
        unter vom von vor war waren was weil wenn werden wie wir wird wurde wurden zu zum zur""",
    "es": """a al algo aunque como con cuando de del desde donde e el él ella ellos en entre era es
        esa ese eso esta está están estaba este esto estos fue ha han hasta hay he hemos la las le
        les lo los más me mi mis muy nada ni no nos o para pero por porque que qué se ser si sí sin
        sobre son su sus también tan te tiene todo tu un una unas uno unos y ya yo""",
    "zh": """的 了 是 在 和 与 及 也 都 就 很 太 还 又 而 但 但是 不 没 没有 有 我 你 他 她 它
        我们 你们 他们 这 那 这个 那个 这些 一个 个 吗 呢 吧 啊 呀 着 过 得 地 把 被 对
        从 到 给 为 以 于 之 其 或 因为 所以 如果 虽然 而且
        会 要 能 可以 非常 比较 真 最 更""",
}
_WORDS = {language: frozenset(listed.split()) for language, listed in _LISTS.items()}


def is_function_word(word: str, language: str) -> bool:
    return to_simplified(word.lower()) in _WORDS.get(base_language(language), ())
