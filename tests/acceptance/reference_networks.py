"""The community's networks in PyTorch, under their published keys."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

Weights = dict[str, Tensor]


def convolve(weights: Weights, key: str, values: Tensor, slope: float = 1) -> Tensor:
    return F.leaky_relu(F.conv2d(values, weights[f"{key}.weight"], weights[f"{key}.bias"], padding=1), slope)


def numbered(weights: Weights, pattern: str) -> list[str]:
    return [key for number in range(200) if f"{(key := pattern.format(number))}.bias" in weights]


def compact(weights: Weights, picture: Tensor, scale: int) -> Tensor:
    values = picture
    *inner, last = numbered(weights, "body.{}")
    for number, key in enumerate(inner):
        values = F.prelu(convolve(weights, key, values), weights[f"body.{2 * number + 1}.weight"])
    return F.pixel_shuffle(convolve(weights, last, values), scale) + F.interpolate(picture, scale_factor=scale)


def msrresnet(weights: Weights, picture: Tensor, scale: int) -> Tensor:
    values = convolve(weights, "conv_first", picture, 0.1)
    for key in numbered(weights, "body.{}.conv1"):
        values = values + convolve(weights, key.replace("conv1", "conv2"), convolve(weights, key, values, 0))
    for key in numbered(weights, "upconv{}"):
        values = F.pixel_shuffle(convolve(weights, key, values, 0.1), 3 if scale == 3 else 2)
    values = convolve(weights, "conv_last", convolve(weights, "conv_hr", values, 0.1))
    return values + F.interpolate(picture, scale_factor=scale, mode="bilinear")


def rrdbnet(weights: Weights, picture: Tensor, scale: int) -> Tensor:
    upsamplers = numbered(weights, "conv_up{}")
    first = values = convolve(weights, "conv_first", F.pixel_unshuffle(picture, 2 ** len(upsamplers) // scale))
    for block in range(len(numbered(weights, "body.{}.rdb1.conv1"))):
        inner = values
        for dense in (1, 2, 3):
            *growing, last = numbered(weights, f"body.{block}.rdb{dense}.conv{{}}")
            stack = inner
            for key in growing:
                stack = torch.cat([stack, convolve(weights, key, stack, 0.2)], 1)
            inner = inner + 0.2 * convolve(weights, last, stack)
        values = values + 0.2 * inner
    values = first + convolve(weights, "conv_body", values)
    for key in upsamplers:
        values = convolve(weights, key, F.interpolate(values, scale_factor=2), 0.2)
    return convolve(weights, "conv_last", convolve(weights, "conv_hr", values, 0.2))


class Residual(nn.ModuleDict):
    def __init__(self, weight: float, **layers: nn.Module) -> None:
        super().__init__(layers)
        self.share = weight

    def forward(self, values: Tensor) -> Tensor:
        return values + self.share * nn.Sequential(*self.values())(values)


class Growing(nn.Sequential):
    def forward(self, values: Tensor) -> Tensor:
        return torch.cat([values, super().forward(values)], 1)


def first_esrgan(width: int, blocks: int, scale: int) -> nn.Module:
    """Its keys come from the places of its layers in `model`."""
    def plain(inputs: int = width, outputs: int = width) -> nn.Module:
        return nn.Conv2d(inputs, outputs, 3, padding=1)

    def dense() -> nn.Module:
        growing = {f"conv{number + 1}": Growing(plain(width + 32 * number, 32), nn.LeakyReLU(0.2)) for number in range(4)}
        return Residual(0.2, **growing, conv5=nn.Sequential(plain(width + 128)))

    trunk = nn.Sequential(*(Residual(0.2, RDB1=dense(), RDB2=dense(), RDB3=dense()) for _ in range(blocks)), plain())
    layers = [plain(3), Residual(1, sub=trunk)]
    for _ in range(scale // 2):
        layers += [nn.Upsample(scale_factor=2), plain(), nn.LeakyReLU(0.2)]
    return nn.ModuleDict({"model": nn.Sequential(*layers, plain(), nn.LeakyReLU(0.2), plain(width, 3))})


class UNet(torch.nn.Module):
    """Real-ESRGAN's discriminator, on PyTorch's own spectral norm."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv0 = torch.nn.Conv2d(3, width, 3, padding=1)
        for number, (inputs, outputs) in enumerate([(1, 2), (2, 4), (4, 8), (8, 4), (4, 2), (2, 1), (1, 1), (1, 1)], 1):
            kernel, stride = (4, 2) if number <= 3 else (3, 1)
            plain = torch.nn.Conv2d(inputs * width, outputs * width, kernel, stride, 1, bias=False)
            self.add_module(f"conv{number}", torch.nn.utils.spectral_norm(plain))
        self.conv9 = torch.nn.Conv2d(width, 1, 3, padding=1)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        skips: list[torch.Tensor] = []
        for number in range(9):
            rises = 4 <= number <= 6
            if rises:
                values = F.interpolate(values, scale_factor=2, mode="bilinear")
            values = F.leaky_relu(self.get_submodule(f"conv{number}")(values), 0.2) + (skips.pop() if rises else 0)
            if number < 3:
                skips.append(values)
        return self.conv9(values)
