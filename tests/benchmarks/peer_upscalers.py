"""Trains the networks of Stoker's recipes compact, srgan and quick-upscale in PyTorch, and prints one JSON line.

The mode `tuned` has the images on the device, bfloat16, channels-last tensors and fused Adam; `compiled` adds
torch.compile.
"""

import time

STARTED = time.perf_counter()

import argparse
import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

CROP = 96
SCALE = 4
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
VGG_WIDTHS = (64, 64, 0, 128, 128, 0, 256, 256, 256, 256, 0, 512, 512, 512, 512, 0, 512, 512, 512, 512)

Step = Callable[[Tensor, Tensor], Tensor]


class Residual(nn.Sequential):
    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


class Compact(nn.Sequential):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        for inputs in [3] + [width] * depth:
            self.extend([convolution(inputs, width), nn.PReLU(width)])
        self.append(convolution(width, 3 * SCALE**2))
        for layer in list(self)[::2]:
            nn.init.kaiming_uniform_(layer.weight, a=0.25)
            nn.init.zeros_(layer.bias)
        self[-1].weight.data *= 0.01
        self.append(nn.PixelShuffle(SCALE))

    def forward(self, small: Tensor) -> Tensor:
        return super().forward(small) + functional.interpolate(small, scale_factor=SCALE)


def convolution(inputs: int, outputs: int, side: int = 3, stride: int = 1, bias: bool = True) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=bias)


def normed(inputs: int, outputs: int, stride: int = 1) -> list[nn.Module]:
    return [convolution(inputs, outputs, stride=stride, bias=False), nn.BatchNorm2d(outputs)]


def srresnet() -> nn.Sequential:
    blocks = [Residual(*normed(64, 64), nn.PReLU(64), *normed(64, 64)) for _ in range(16)]
    network = nn.Sequential(convolution(3, 64, 9), nn.PReLU(64), Residual(*blocks, *normed(64, 64)))
    for _ in range(2):
        network.extend([convolution(64, 256), nn.PixelShuffle(2), nn.PReLU(64)])
    return network.append(convolution(64, 3, 9))


def discriminator() -> nn.Sequential:
    network = nn.Sequential(convolution(3, 64), nn.LeakyReLU(0.2))
    for block in range(1, 8):
        network.extend([*normed(64 << (block - 1) // 2, 64 << block // 2, 1 + block % 2), nn.LeakyReLU(0.2)])
    return network.extend([nn.Flatten(), nn.Linear(512 * (CROP // 16)**2, 1024), nn.LeakyReLU(0.2), nn.Linear(1024, 1)])


def vgg19() -> nn.Sequential:
    """Its features up to the last ReLU, with random weights: they take as long as trained ones."""
    network, inputs = nn.Sequential(), 3
    for width in VGG_WIDTHS:
        network.extend([convolution(inputs, width), nn.ReLU(inplace=True)] if width else [nn.MaxPool2d(2)])
        if width:
            nn.init.kaiming_uniform_(network[-2].weight)
            inputs = width
    return network.requires_grad_(False)


def placed(network: nn.Module) -> nn.Module:
    return network.to(DEVICE, memory_format=torch.channels_last)


def prepared(passes: Callable[..., Tensor], mode: str) -> Callable[..., Tensor]:
    """In mixed precision, and compiled as a whole if the mode says so."""
    def mixed(*tensors: Tensor) -> Tensor:
        with torch.autocast(DEVICE, torch.bfloat16):
            return passes(*tensors)
    return torch.compile(mixed) if mode == "compiled" else mixed


def update(optimizer: torch.optim.Optimizer, loss: Tensor) -> Tensor:
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.detach()


def pixel_step(network: nn.Module, mode: str, rate: float, warmup_steps: int = 1) -> Step:
    optimizer = torch.optim.Adam(network.parameters(), rate, (0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda done: min(1, (done + 1) / warmup_steps))
    loss_of = prepared(lambda small, large: functional.l1_loss(network(small), large), mode)

    def step(small: Tensor, large: Tensor) -> Tensor:
        loss = update(optimizer, loss_of(small, large))
        schedule.step()
        return loss
    return step


def gan_step(network: nn.Module, mode: str) -> Step:
    judge, features = placed(discriminator()), placed(vgg19())
    of_network, of_judge = (torch.optim.Adam(one.parameters(), 1e-4, fused=True) for one in (network, judge))

    def judging(output: Tensor, large: Tensor) -> Tensor:
        return functional.softplus(-judge(large)).mean() + functional.softplus(judge(output)).mean()

    def fooling(output: Tensor, large: Tensor) -> Tensor:
        return functional.mse_loss(features(output), features(large)) + 1e-3 * functional.softplus(-judge(output)).mean()

    enlarged, judging_loss, fooling_loss = (prepared(one, mode) for one in (network, judging, fooling))

    def step(small: Tensor, large: Tensor) -> Tensor:
        output = enlarged(small)
        judge.requires_grad_(True)
        update(of_judge, judging_loss(output.detach(), large))
        judge.requires_grad_(False)
        return update(of_network, fooling_loss(output, large))
    return step


def read_folder(folder: Path) -> list[Tensor]:
    return [torch.from_numpy(numpy.array(Image.open(path).convert("RGB"))).to(DEVICE)
            for path in sorted(folder.iterdir()) if path.suffix in (".png", ".bmp")]


def as_pair(pictures: Tensor) -> tuple[Tensor, Tensor]:
    large = pictures.permute(0, 3, 1, 2) / 255
    return functional.interpolate(large, scale_factor=1 / SCALE, mode="bicubic", antialias=True), large


def batches(folder: Path, size: int) -> Iterator[tuple[Tensor, Tensor]]:
    images = [image for image in read_folder(folder) if min(image.shape[:2]) >= CROP]
    while True:
        crops = []
        for image in random.choices(images, k=size):
            top, left = (random.randint(0, side - CROP) for side in image.shape[:2])
            crop = image[top:top + CROP, left:left + CROP]
            crops.append(crop.flip(1) if random.getrandbits(1) else crop)
        yield as_pair(torch.stack(crops))


@torch.no_grad()
def mean_psnr(network: nn.Module, images: list[Tensor]) -> float:
    """On the Y channel, without a border as wide as the scale."""
    to_luma = torch.tensor([65.481, 128.553, 24.966], device=DEVICE).view(1, 3, 1, 1) / 255
    scores = []
    for image in images:
        small, large = as_pair(image[None, :image.shape[0] // SCALE * SCALE, :image.shape[1] // SCALE * SCALE])
        error = ((network(small).clamp(0, 1) - large) * to_luma).sum(1)[:, SCALE:-SCALE, SCALE:-SCALE]
        scores.append(-10 * error.square().mean().log10().item())
    return sum(scores) / len(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("images", type=Path)
    add("--recipe", choices=["compact", "srgan", "quick-upscale"], default="compact")
    add("--mode", choices=["tuned", "compiled"], default="tuned")
    add("--batch", type=int, default=16)
    add("--steps", type=int, default=30)
    add("--warmup", type=int, default=4, help="untimed steps after the first")
    add("--until", nargs=2, metavar=("FOLDER", "PSNR"), help="score every 100 steps, and end on reaching that")
    add("--seed", type=int, default=0)
    add("--save-vgg19", action="store_true", help="only write VGG19's random weights, to the path given as `images`")
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    if options.save_vgg19:
        torch.save(vgg19().state_dict(prefix="features."), options.images)
        return

    if options.recipe == "srgan":
        network = placed(srresnet())
        step = gan_step(network, options.mode)
    elif options.recipe == "compact":
        network = placed(Compact(64, 16))
        step = pixel_step(network, options.mode, 2e-4)
    else:
        network = placed(Compact(32, 4))
        step = pixel_step(network, options.mode, 3e-3, 20)
    source = batches(options.images, options.batch)

    def take(steps: int) -> float:
        """The time when they are done."""
        for _ in range(steps):
            loss = step(*next(source))
        loss.item()
        return time.perf_counter() - STARTED

    if options.until:
        scored = read_folder(Path(options.until[0]))
        for done in range(100, options.steps + 1, 100):
            take(100)
            psnr = mean_psnr(network, scored)
            print(json.dumps({"event": "validation", "step": done, "scores": {"psnr": psnr}}), flush=True)
            if psnr >= float(options.until[1]):
                break
        return
    first, warm, end = take(1), take(options.warmup), take(options.steps)
    print(json.dumps({"device": DEVICE, "ms_per_step": 1000 * (end - warm) / options.steps, "first_step_s": first}))


if __name__ == "__main__":
    main()
