"""Every rule's id, with the few words that name it."""

from django.utils.translation import gettext_lazy as _

from rules.engine.options import Rules

RULE_TITLES = {
    "C1": _("The pack"),
    "C2": _("Card points"),
    "C3": _("Two packs, one game"),
    "H1": _("Mambassa"),
    "H2": _("Quarantuna"),
    "H3": _("Four of a kind"),
    "H4": _("Long sequence"),
    "H5": _("Tris"),
    "H6": _("Short sequence"),
    "H7": _("No role"),
    "H8": _("Seven joins jack"),
    "H9": _("The ace is high"),
    "T1": _("Equal sets"),
    "T2": _("Equal sequences"),
    "T3": _("No other tie-break"),
    "S1": _("Players and chips"),
    "S2": _("The first dealer"),
    "S3": _("The stake"),
    "S4": _("The dealer’s choice"),
    "P1": _("Order of play"),
    "P2": _("A turn"),
    "P3": _("The draw"),
    "P4": _("Taking all four"),
    "P5": _("After a challenge"),
    "P6": _("Declaring"),
    "O1": _("The lowest pays"),
    "O2": _("Paying for a Mambassa"),
    "O3": _("Paying for a Quarantuna"),
    "O4": _("Shown is declared"),
    "O5": _("Going out"),
    "O6": _("Everyone at once"),
    "O7": _("The next dealer"),
    "X1": _("Misdeal"),
    "X2": _("Forgotten draw"),
    "X3": _("Out of turn"),
    "X4": _("False declaration"),
}


def rule_title(rule: str, rules: Rules | None) -> str:
    if rule == "H9" and rules and rules.ace_low:
        return str(_("The ace is high or low"))
    return str(RULE_TITLES[rule])
