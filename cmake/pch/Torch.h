#pragma once

#include <opencv2/core.hpp>
#include <torch/csrc/autograd/autograd.h>
#include <torch/nn/module.h>
