"""A person who knows the gold and chooses each key by what is on the screen.

They never know what the analyzer will answer to a key, and pay for each key that did not help.
"""

from annotator.gui.annotate.keyboard import mirrored
from annotator.gui.shell.keys import answer_command, field_command, part_command, reject_command
from annotator.jobs.annotating.commands import Give, Pick
from annotator.jobs.annotating.labelling import has_steps, rating_fields
from annotator.jobs.annotating.picking import numbers
from annotator.jobs.annotating.slots import covers
from annotator.model.document import PARTS, each_value, hull, overlap

_PATIENCE = 60
"""After so many tries a sentence is left as it is, and counts as unlike the gold."""
_AFRESH = (1, 4)
"""The keys up to which a suggestion is mended rather than marked anew: of one part, of two."""


def fits(opinion, gold):
    """Where the gold gives no strength, any will do."""
    placed = all(opinion.spans(part) == gold.spans(part) for part in PARTS)
    labels = {"strength": opinion.strength} | gold.labels()
    named = opinion.has("feature") == bool(gold.span)
    return placed and named and labels == {"strength": None} | opinion.labels()


def meets(opinion, gold):
    return any(
        overlap(a, b) for part in PARTS for a in opinion.spans(part) for b in gold.spans(part)
    )


class Replay:
    def __init__(self, session):
        self.session, self.drags, self.pressed = session, 0, 0

    @property
    def form(self):
        return self.session.page.navigator.form

    @property
    def view(self):
        return self.session.page.panel.sentence

    def press(self, *keys):
        self.pressed += 1
        assert self.pressed < _PATIENCE**2, "The replay goes round in circles."
        self.session.press(*keys)
        self.session.look()

    def command(self, command):
        key = self.session.page.keymap.key(command)
        self.press(mirrored(key) if self.view.right_to_left else key)

    def sentence(self, gold):
        form, self.pressed = self.form, 0
        self.session.look()
        for slot in list(form.slots):
            self.mend_if_shorter(slot, gold)
        for _ in range(_PATIENCE):
            missing, stray = self.compare(gold)
            if own := next((slot for slot in stray if slot.state == "kept"), None):
                self.outline(own)
                self.command("remove")
            elif missing:
                self.enter(missing[0])
            else:
                break
        waiting = [slot for slot in form.slots if slot.state == "suggested"]
        if len(waiting) == len(stray):
            way = (
                "accept-own" if len(form.waiting) > len(stray) or form.judgement.judged else "next"
            )
        else:
            way = "accept"
            for slot in stray:
                self.reject(slot)
        while self.form is form:
            self.command(way)

    def compare(self, gold):
        """The opinions that no slot shows, and the slots that show none."""
        missing, stray = list(gold), []
        for slot in sorted(self.form.slots, key=lambda slot: slot.state != "kept"):
            match = next((each for each in missing if fits(slot.completed, each)), None)
            if match and slot.state != "rejected":
                missing.remove(match)
            elif slot.state != "rejected":
                stray.append(slot)
        return missing, stray

    def mend_if_shorter(self, slot, gold):
        missing, stray = self.compare(gold)
        if not (missing and slot in stray):
            return
        listed = self.session.listed() if slot is self.form.active else []

        def cost(opinion):
            shortcuts = (1 + self.distance(answer, opinion) for answer in listed)
            return min([self.distance(slot.item, opinion), *shortcuts])

        nearest = min(missing, key=cost)
        afresh = _AFRESH[len(self.form.walk) > 1]
        # A suggestion that is not outlined lists nothing yet, but one may hope that it will.
        hope = not listed and len(self.form.walk) > 1
        if self.steps_to(slot)[0] + cost(nearest) - hope <= afresh:
            self.outline(slot)
            self.mend(nearest)

    def steps_to(self, slot):
        slots, active = self.form.slots, self.form.active
        down = slots.index(slot) - slots.index(active) if active else slots.index(slot) + 1
        up = -down if active else len(slots) - slots.index(slot)
        return min(
            (down % len(slots) or down, "next-slot"), (up % len(slots) or up, "previous-slot")
        )

    def outline(self, slot):
        while slot is not self.form.active:
            self.command(self.steps_to(slot)[1])

    def reject(self, slot):
        command = reject_command(self.form.slots.index(slot))
        if slot is self.form.active or not self.session.page.keymap.key(command):
            self.outline(slot)
            command = "remove"
        self.command(command)

    def enter(self, gold):
        form, part = self.form, self.form.walk[0].id
        word = self.pointer(gold.spans(part)[0])[1] if gold.spans(part) else None
        taken = [
            s
            for s in form.slots
            if s.state == "kept" and word and covers(s.item.spans(part), [word])
        ]
        if form.aim:  # The slot before still waits for a word.
            self.command("accept-slot")
        elif taken and len(form.walk) == 1 and (taken != [form.active] or form.lacks(form.active)):
            self.command("accept-slot" if taken == [form.active] else "new-slot")
        if word:
            self.mark(gold.spans(part)[0])
        else:
            self.command("none")
        self.mend(gold)

    def mend(self, gold):
        """Bring the outlined slot to the gold: by a listed answer where that is the shorter way."""
        for _ in range(_PATIENCE):
            slot = self.form.active
            if fits(slot.completed, gold):
                return
            costs = [self.distance(answer, gold) for answer in self.session.listed()]
            if costs and 1 + min(costs) <= self.distance(slot.completed, gold, slot):
                self.command(answer_command(costs.index(min(costs))))
            elif part := next(iter(self.wrong_parts(slot.completed, gold)), None):
                self.mend_part(slot, part, gold.spans(part.id))
            else:
                self.mend_field(slot.completed, gold)

    def distance(self, opinion, gold, slot=None):
        """About how many keys turn the one into the other, with no further help."""
        cost = 0
        for part in self.wrong_parts(opinion, gold):
            aimed = slot and part == self.form.aim
            own, wanted = (slot.item if slot else opinion).spans(part.id), gold.spans(part.id)
            moving = self.moves(own, wanted)
            ready = part.id == (self.form.part if slot else self.form.walk[0].id)
            cost += min(self.marking(wanted) + (not aimed), moving + (not ready))
        wrong = self.wrong_fields(opinion, gold)
        rating = rating_fields(self.form.scheme)
        cost += any(field.id in rating for field in wrong)
        for field in wrong:
            if field.id not in rating:
                listed = field.type == "choice"
                cost += 1 + listed * len(numbers(len(field.choices))[0])
        return cost

    def wrong_parts(self, opinion, gold):
        def wrong(id):
            return opinion.spans(id) != gold.spans(id) or opinion.has(id) > bool(gold.spans(id))

        return [part for part in self.form.scheme.opinion_parts if wrong(part.id)]

    def wrong_fields(self, opinion, gold):
        return [
            field
            for field in self.form.scheme.fields_on("opinion")
            if opinion.label(field.id) != gold.label(field.id)
            if field.id != "strength" or gold.strength is not None
        ]

    def marking(self, pieces):
        """The keys that mark these words anew."""
        hints = [(self.hint_at(start), self.hint_at(end - 1)) for start, end in pieces]
        return max(sum(1 + (first != last) for first, last in hints) + len(pieces) - 1, 1)

    def moves(self, own, wanted):
        """The keys that move one span's ends to the other's."""
        if not (len(own) == len(wanted) == 1 and overlap(own[0], wanted[0])):
            return _PATIENCE
        cost = 0
        for side in (0, 1):
            low, high = sorted((own[0][side], wanted[0][side]))
            growing = wanted[0][side] == (low, high)[side]
            edges = [step[side] for step in self.view.steps]
            if wanted[0][side] not in edges:
                cost += high - low
            elif low < high:
                cost += 1 if growing else max(sum(low <= edge <= high for edge in edges) - 1, 1)
        return max(cost, 1)

    def mend_part(self, slot, part, pieces):
        form = self.form
        aimed, ready = form.aim == part, form.part == part.id
        if self.moves(slot.item.spans(part.id), pieces) + (not ready) <= self.marking(pieces) + (
            not aimed
        ):
            if not ready:
                self.command(part_command(part))
            self.move_to(pieces[0])
            return
        if not aimed:
            self.command(part_command(part) if len(form.walk) > 1 else "remove")
        if not pieces:
            self.command("none")
            return
        self.mark(pieces[0])
        slot = form.active
        if len(pieces) > 1 or self.moves(slot.item.spans(part.id), pieces) > 2:
            if slot.completed.spans(part.id) == pieces:
                return
            self.move_to(pieces[0])
        for piece in pieces[1:]:
            self.command("piece")
            self.mark(piece)
            if form.span() != piece:
                self.move_to(piece)

    def hint_at(self, offset):
        hints = self.view.hints.items()
        return next(((key, span) for key, span in hints if span[0] <= offset < span[1]), None)

    def pointer(self, span):
        """The span's first word, or its last if that has the shorter key."""
        ends = self.hint_at(span[0]), self.hint_at(span[1] - 1)
        return min(ends, key=lambda hint: len(hint[0])) if all(ends) else ("", span)

    def mark(self, span):
        if key := self.pointer(span)[0]:
            self.press(*key)
        else:  # A span that ends on punctuation is dragged in the full text.
            self.drags += 1
            self.session.page.ask(Pick(span, exact=True))
            self.session.look()

    def move_to(self, span):
        if self.form.span() == span:  # More is proposed: Shift and its own letter keeps it so.
            self.extend(self.hint_at(span[0]))
        for side, (onward, back) in enumerate([("shrink-start", "grow-start"), ("grow", "shrink")]):
            word, now = self.hint_at(span[side] - side), self.form.span()
            if word and hull([now, span])[side] != now[side]:
                beyond = word[1][side] != span[side]
                if (len(word[0]) == 1 or not self.adjoins(now, span, side)) and not (
                    beyond and overlap(word[1], now)
                ):
                    self.extend(word)
            steps = span[side] in {step[side] for step in self.view.steps}
            while (now := self.form.span()[side]) != span[side]:
                self.command((onward if now < span[side] else back) + "-by-character" * (not steps))

    def adjoins(self, now, span, side):
        low, high = sorted((now[side], span[side]))
        return sum(low <= step[side] <= high for step in self.view.steps) <= 2

    def extend(self, hint):
        self.press(*hint[0][:-1], f"Shift+{hint[0][-1]}")

    def mend_field(self, shown, gold):
        """A rating first, whose key may set several fields."""
        wrong, keymap = self.wrong_fields(shown, gold), self.session.page.keymap
        for id, command in keymap.commands.items():
            if isinstance(command.action, Give) and keymap.key(id):
                given = dict(command.action.values)
                right = all(gold.label(field.id) in (None, value) for field, value in given.items())
                if right and given.keys() & set(wrong):
                    return self.command(id)
        return self.give(wrong[0], shown.label(wrong[0].id), gold.label(wrong[0].id))

    def give(self, field, shown, value):
        if field.type == "scale" and has_steps(field):
            self.command(field_command(field))
        elif field.type == "scale":
            self.press(*f"{value:.{field.decimals * (value != int(value))}f}")
        elif field.type == "several":
            switched = min(set(each_value(shown)) ^ set(each_value(value)))
            self.command(field_command(field, switched))
        else:
            self.command(field_command(field))
            if self.session.first_choice() == value:
                self.press("Return")
            else:
                self.press(*numbers(len(field.choices))[[*field.values].index(value)])
