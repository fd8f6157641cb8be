"""The peer of `benchmark resnet`: torchvision's ResNet-18 in PyTorch's tuned eager mode. It prints one JSON line.

Tuned means pictures decoded once and held in memory, channels-last tensors, bfloat16 where the hardware has it, and
fused AdamW. It keeps no history, and neither validates nor saves.
"""

import argparse
import json
import random
import time
from pathlib import Path

STARTED = time.perf_counter()

import torch
import torchvision
from PIL import Image
from torchvision.transforms import v2

SIZE = 224
KEPT_SIDE = 320


def read(path: Path) -> torch.Tensor:
    picture = Image.open(path).convert("RGB")
    if min(picture.size) > KEPT_SIDE:
        picture = v2.functional.resize(picture, [KEPT_SIDE])
    return v2.functional.pil_to_tensor(picture)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--batch", type=int, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--warmup", type=int, required=True)
    options = parser.parse_args()

    device = "cuda" if torch.cuda.is_available() else "cpu"
    has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    torch.backends.cudnn.benchmark = True
    classes = sorted(options.folder.iterdir())
    items = [(read(path).to(device), label) for label, folder in enumerate(classes) for path in folder.iterdir()]
    augment = v2.Compose([v2.RandomResizedCrop(SIZE, scale=(0.35, 1)), v2.RandomHorizontalFlip()])
    normalise = v2.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225), inplace=True)
    model = torchvision.models.resnet18(num_classes=len(classes)).to(device, memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(model.parameters(), 1e-3, weight_decay=0.05, fused=True)

    def step() -> torch.Tensor:
        chosen = random.sample(items, options.batch)
        pictures = torch.stack([augment(picture) for picture, _ in chosen]).contiguous(memory_format=torch.channels_last)
        labels = torch.tensor([label for _, label in chosen], device=device)
        optimizer.zero_grad()
        with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
            loss = torch.nn.functional.cross_entropy(model(normalise(pictures / 255)), labels, label_smoothing=0.1)
        loss.backward()
        optimizer.step()
        return loss.detach()

    step().item()
    first_step_s = time.perf_counter() - STARTED
    for _ in range(options.warmup - 1):
        step().item()
    start = time.perf_counter()
    [step() for _ in range(options.steps)][-1].item()
    print(json.dumps({"device": device, "batches_per_s": options.steps / (time.perf_counter() - start),
                      "first_step_s": first_step_s}))


if __name__ == "__main__":
    main()
