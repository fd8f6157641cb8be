"""Checks Stoker's classifiers, its U-Net and users' own networks against PyTorch, torchvision and ONNX Runtime.

Start it by `packaging/dev acceptance interop`.
"""

import json
import sys
from pathlib import Path

import numpy
import onnxruntime
import safetensors.torch
import torch
import torchvision
from PIL import Image

from interop import PHOTO, read, report, results, stoker

CLASSES = ["left", "middle", "right"]
NORMALISE = torchvision.transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
WHOLE_PICTURE = ("--set", "model.size=64", "--set", "model.view_share=1")
SAMPLE = "classes/left/0.png"


def train(recipe: str, name: str, *options: str) -> None:
    stoker("train", recipe, "--name", name, "--device", "cpu", "--steps", "6", "--batch", "4", *options)


def exported(name: str, extension: str) -> str:
    return str(stoker("export", name, "--out", f"{name}-trained.{extension}")[0]["path"])


def gap_to_stoker(logits: torch.Tensor, model: str, classes: list[str], *options: str) -> float:
    """Between the probabilities. Stoker rounds its own to four places."""
    result = stoker("predict", model, SAMPLE, "--out", "guesses", "--device", "cpu", *options)[0]["output"]
    return max(abs(logits.softmax(1)[0, classes.index(guess["class"])].item() - guess["probability"])
               for guess in json.loads(Path(result).read_text())["likeliest"])


def notes_of(archive: str) -> dict[str, str]:
    return dict(json.loads(torch.PyTorchFileReader(archive).get_record("extra/stoker.json")))


def check_resnet(name: str) -> None:
    theirs = torchvision.models.get_model(name)
    for _ in range(30):  # Gives batch norm statistics of its own.
        theirs(NORMALISE(torch.cat([read(f"classes/{label}/0.png") for label in CLASSES])))
    torch.save(theirs.eval().state_dict(), f"{name}.pth")
    picture = read(SAMPLE)
    gaps = [gap_to_stoker(theirs(NORMALISE(picture)), f"{name}.pth", [str(n) for n in range(1000)], *WHOLE_PICTURE)]

    train("classify", name, "--data", "classes", "--load-weights", f"{name}.pth", *WHOLE_PICTURE)
    tuned = torchvision.models.get_model(name, num_classes=len(CLASSES)).eval()
    tuned.load_state_dict(torch.load(exported(name, "pth"), weights_only=True))
    session = onnxruntime.InferenceSession(exported(name, "onnx"))
    for logits in tuned(NORMALISE(picture)), torch.from_numpy(session.run(None, {"input": picture.numpy()})[0]):
        gaps.append(gap_to_stoker(logits, name, CLASSES))
    notes = [notes_of(f"{name}-trained.pth"), session.get_modelmeta().custom_metadata_map,
             safetensors.safe_open(exported(name, "safetensors"), "pt").metadata()]
    report(max(gaps) < 2e-4 and all(json.loads(note["classes"]) == CLASSES for note in notes),
           f"{name}, from torchvision and back, and in ONNX Runtime: probabilities within {max(gaps):.1e}")


def check_unet() -> None:
    train("quick-segment", "unet", "--steps", "60")
    logits = onnxruntime.InferenceSession(exported("unet", "onnx")).run(None, {"input": read(SAMPLE).numpy()})[0]
    ours = numpy.array(Image.open(stoker("predict", "unet", SAMPLE, "--out", "masks")[0]["output"]))
    alike = (logits[0].argmax(0) == ours).mean()
    report(alike > 0.999 and ours.std() > 0, f"the U-Net in ONNX Runtime: {alike:.1%} of the pixels alike")


def check_backbone(name: str) -> None:
    theirs = torchvision.models.get_model(name)
    torch.save(theirs.state_dict(), f"{name}.pth")
    train("efficientpose", "pose-" + name, "--load-weights", f"{name}.pth", "--set", "model.size=256", "--steps", "1")
    ours = safetensors.torch.load_file(exported(f"pose-{name}@0", "safetensors"))
    kept = theirs.features[:8].state_dict()
    report(all(torch.equal(ours["backbone." + key], tensor) for key, tensor in kept.items())
           and sum(key.startswith("backbone.") for key in ours) == len(kept),
           f"{name} from torchvision is the backbone of a pose run, with all {len(kept)} tensors")


def check_own(name: str) -> None:
    model = torchvision.models.get_model(name, num_classes=len(CLASSES))
    torch.jit.script(model).save(f"{name}.pt")
    options = ("--data", "classes", "--set", f"model.file={name}.pt", "--set", "schedule.kind=constant", *WHOLE_PICTURE)
    train("classify", name, *options)
    train("classify", "broken-" + name, *options, "--steps", "3")
    stoker("resume", "broken-" + name, "--steps", "6")
    is_exact = stoker("history", name) == stoker("history", "broken-" + name)

    model.load_state_dict(torch.load(exported(name, "pth"), weights_only=True))
    gap = max(gap_to_stoker(network(read(SAMPLE)), name, CLASSES)
              for network in (model.eval(), torch.jit.load(exported(name, "pt"))))
    report(is_exact and gap < 2e-4 and json.loads(notes_of(f"{name}-trained.pt")["classes"]) == CLASSES,
           f"{name} as an own network: exact resume {is_exact}; in its class and as TorchScript within {gap:.1e}")


def main() -> int:
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    photo = Image.open(PHOTO).convert("RGB")
    for place, label in enumerate(CLASSES):
        Path("classes", label).mkdir(parents=True)
        for row in range(3):
            photo.crop((80 * place, 80 * row, 80 * place + 64, 80 * row + 64)).save(f"classes/{label}/{row}.png")

    for name in ("resnet18", "resnet34", "resnet50"):
        check_resnet(name)
    check_unet()
    for name in ("mobilenet_v3_small", "efficientnet_b0", "swin_t"):
        check_own(name)
    for name in ("efficientnet_b0", "efficientnet_b2", "efficientnet_b5"):
        check_backbone(name)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
