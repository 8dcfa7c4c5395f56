"""Which driver walks a history."""

from chessrate.engine.drivers.by_event import ByEvent
from chessrate.engine.drivers.by_fit import ByFit
from chessrate.engine.drivers.by_list import ByList
from chessrate.engine.drivers.by_rule import ByGame, ByPeriod
from chessrate.engine.drivers.ledger import Driver, Ledger
from chessrate.systems.rule import RuledSystem


def driver_for(ledger: Ledger) -> Driver:
    system = ledger.system
    if isinstance(system, RuledSystem):
        return (ByGame if ledger.kind == "game" else ByPeriod)(ledger, system)
    if system.is_fitted:
        return ByFit(ledger)
    return ByList(ledger) if system.whole_event_days else ByEvent(ledger)
