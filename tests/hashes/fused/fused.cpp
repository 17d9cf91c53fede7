// Compiled as the game never is, to show that the check for fused multiply-add can find one.

float fused_multiply_add(float a, float b, float c) { return a * b + c; }
float multiply(float a, float b) { return a * b; }
