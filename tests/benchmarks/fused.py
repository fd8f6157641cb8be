"""Times each convolutional recipe on its sample data, with the fused kernels and on the plain operators, in turns."""

import statistics
import sys

from measuring import STOKER_WARM_UP_STEPS, parser_for_two_sides, train, verdict

# The batch, where the recipe's own would take minutes, and the timed steps.
JOBS: dict[str, tuple[int | None, int]] = {
    "quick-upscale": (None, 200), "quick-classify": (None, 50), "quick-segment": (None, 30),
    "quick-inpaint": (None, 20), "quick-pose": (None, 20), "compact": (None, 20), "esrgan": (1, 2),
    "classify": (16, 15), "segment": (2, 3), "deepfill-v1": (1, 1), "deepfill-v2": (1, 2), "efficientpose": (2, 2)}
WITHOUT_VGG = ["loss.perceptual=0"]


def main() -> int:
    parser = parser_for_two_sides(__doc__)
    parser.add_argument("recipes", nargs="*", metavar="RECIPE", default=list(JOBS), help="those to time")
    options = parser.parse_args()
    if unknown := set(options.recipes) - set(JOBS):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(JOBS)}")

    def measure(recipe: str, kernels: str) -> tuple[float, int]:
        batch, steps = JOBS[recipe]
        settings = [f"train.kernels={kernels}", "train.device=cpu", "validation.max_samples=1", "validation.every_steps=1000",
                    *([f"train.batch={batch}"] if batch else []), *(WITHOUT_VGG if recipe == "esrgan" else [])]
        events, peak_bytes = train([options.stoker, "train"], [recipe, "--steps", str(STOKER_WARM_UP_STEPS + steps)],
                                   settings + options.set)
        return events[-1]["batches_per_s"], peak_bytes

    met = []
    for recipe in options.recipes:
        rounds = [(*measure(recipe, "fused"), *measure(recipe, "plain")) for _ in range(options.rounds)]
        rate, peak, plain_rate, plain_peak = map(statistics.median, zip(*rounds))
        met.append(verdict(rate >= plain_rate, f"{recipe}: {rate / plain_rate:.2f} x the plain rate, at {rate:.3g} "
                                               f"batches/s, in {peak / plain_peak:.2f} x the memory"))
        sys.stdout.flush()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
