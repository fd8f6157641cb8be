#pragma once

#include <QtWidgets>
#include <qcustomplot.h>
