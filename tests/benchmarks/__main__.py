import argparse

from benchmarks import extremes, histories, norms, small_inputs, speed

PARTS = {
    part.__name__: part
    for part in (
        speed.throughput,
        speed.tournaments,
        speed.files,
        speed.tables,
        speed.outlook,
        norms.norm_chances,
        speed.memory,
        histories.history,
        histories.federations,
        histories.history_growth,
        histories.rating_list,
        extremes.costliest,
        extremes.waits,
        extremes.events_in_a_batch,
        extremes.multiplied,
        extremes.hostile,
        small_inputs.small_inputs,
    )
}

parser = argparse.ArgumentParser()
parser.add_argument("--peer", required=True, help="the peer's virtual environment")
parser.add_argument("--release", help="an earlier release's virtual environment, for federations")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is named")
arguments = parser.parse_args()
for name in arguments.parts or PARTS:
    if name != "federations":
        PARTS[name](arguments.peer)
    elif arguments.release:
        PARTS[name](arguments.release)
    else:
        print("\nfederations is left out: it needs --release.")
