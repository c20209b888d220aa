/* Says in words what the step on show decided, and why. */
#pragma once

#include "view/decision.h"

sentence step_title(const view *v, const decision *made);
sentence step_explanation(const view *v, const decision *made);

sentence plan_explanation(const view *v, const decision *made);
