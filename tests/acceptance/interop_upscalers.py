"""Checks Stoker's upscalers against PyTorch, torchvision and ONNX Runtime.

Start it by `packaging/dev acceptance interop`.
"""

import sys
from pathlib import Path

import onnx
import onnxruntime
import safetensors.torch
import torch
import torch.nn.functional as F
import torchvision
from PIL import Image

from interop import PHOTO, read, report, results, stoker
from reference_networks import UNet, compact, first_esrgan, msrresnet, rrdbnet


def train(name: str, settings: dict[str, object], *options: str) -> None:
    changes = [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
    stoker("train", "compact", "--name", name, "--device", "cpu", "--set", "train.precision=float32", *changes, *options)


def predicted(model: str, picture: str = "small.png") -> torch.Tensor:
    return read(stoker("predict", model, picture, "--out", "predicted", "--device", "cpu")[0]["output"])


def levels_apart(theirs: torch.Tensor, ours: torch.Tensor) -> float:
    """Rounding to 8 bits alone gives up to 0.5."""
    return 255 * (theirs.clamp(0, 1) - ours).abs().max().item()


def check_exports(network: str, scale: int, unshuffle: bool = True) -> None:
    name = f"{network}-x{scale}" + ("" if unshuffle else "-unfolded")
    train(name, {"model.network": network, "model.scale": scale, "model.width": 16, "model.depth": 2, "data.crop": 24,
                 "model.unshuffle": unshuffle, "optimizer.learning_rate": 3e-3, "data.degradation": "one-round",
                 "validation.every_steps": 0}, "--steps", "20")
    for extension in ("pth", "safetensors", "onnx"):
        stoker("export", name, "--out", f"{name}.{extension}")
    pickled = torch.load(f"{name}.pth", weights_only=True)["params"]
    plain = safetensors.torch.load_file(f"{name}.safetensors")
    agree = pickled.keys() == plain.keys() and all(torch.equal(pickled[key], plain[key]) for key in plain)

    onnx.checker.check_model(f"{name}.onnx", full_check=True)
    small = read("small.png")
    outputs = {"ONNX Runtime": torch.from_numpy(
        onnxruntime.InferenceSession(f"{name}.onnx").run(None, {"input": small.numpy()})[0])}
    if reference := {"compact": compact, "rrdbnet": rrdbnet, "msrresnet": msrresnet}.get(network):
        outputs["PyTorch"] = reference(pickled, small, scale)
    gaps = {reader: levels_apart(output, predicted(name)) for reader, output in outputs.items()}
    report(agree and max(gaps.values()) < 0.51,
           f"{name}: levels apart in " + ", ".join(f"{reader} {gap:.2f}" for reader, gap in gaps.items()))


def check_first_esrgan(scale: int) -> None:
    network = first_esrgan(width=16, blocks=2, scale=scale)
    network.model[-1].bias.data += 0.5
    torch.save(network.half().state_dict(), "esrgan.pth", _use_new_zipfile_serialization=False)
    gap = levels_apart(network.float().model(read("small.png")), predicted("esrgan.pth"))
    report(gap < 0.51, f"the first ESRGAN's spelling at x{scale}, in float16: {gap:.2f} levels apart")


def check_losses() -> None:
    """A run whose only sample is known records its first step's terms, which PyTorch must find too."""
    vgg = torchvision.models.vgg19().eval()
    for layer in vgg.features:
        layer.inplace = False
    torch.save(vgg.state_dict(), "vgg.pth", _use_new_zipfile_serialization=False)
    normalise = torchvision.transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
    judge = UNet(8)
    judge.conv9.weight.data *= 30
    torch.save({"params": judge.state_dict()}, "judge.pth")

    original = read("large/one.png")
    output = compact(torch.load("compact-x4.pth", weights_only=True)["params"], read("little/one.png"), 4)
    real, fake = judge(original), judge(output)
    expected = {"discriminator": F.softplus(-real).mean() + F.softplus(fake).mean(), "d_real": real.sigmoid().mean(),
                "d_fake": fake.sigmoid().mean(), "l1": F.l1_loss(output, original),
                "adversarial": F.softplus(-judge(output)).mean()}
    choices = {"vgg22": (F.mse_loss, {8: 1}), "vgg54": (F.mse_loss, {35: 1}), "esrgan": (F.l1_loss, {34: 1}),
               "real-esrgan": (F.l1_loss, {2: 0.1, 7: 0.1, 16: 1, 25: 1, 34: 1})}
    for layers, (distance, weights) in choices.items():
        expected["perceptual"] = sum(
            weight * distance(*(vgg.features[:place + 1](normalise(picture)) for picture in (output, original)))
            for place, weight in weights.items())
        train(layers, {"data.augment": False, "data.crop": 64, "loss.perceptual": 1, "loss.perceptual_layers": layers,
                       "loss.vgg_file": "vgg.pth", "loss.adversarial": 0.1, "optimizer.discriminator_factor": 0},
              "--data", "large", "--inputs", "little", "--batch", "1", "--steps", "1",
              "--load-weights", "compact-x4.pth", "--load-discriminator", "judge.pth")
        terms = stoker("history", layers)[0]["terms"]
        error = max(abs(terms[name] / value.item() - 1) for name, value in expected.items())
        report(error < 1e-4, f"{layers}: {', '.join(expected)} are PyTorch's within {error:.1e}")


def main() -> int:
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    photo = Image.open(PHOTO).convert("RGB")
    photo.resize((52, 36)).save("small.png")
    for folder, side in (("large", 64), ("little", 16)):
        Path(folder).mkdir()
        photo.resize((side, side)).save(f"{folder}/one.png")

    for network in ("compact", "rrdbnet", "srresnet", "msrresnet"):
        for scale in (1, 2, 4) if network == "rrdbnet" else (1, 2, 3, 4):
            check_exports(network, scale)
    for scale in (1, 2):
        check_exports("rrdbnet", scale, unshuffle=False)
    for scale in (1, 2, 4):
        check_first_esrgan(scale)
    check_losses()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
