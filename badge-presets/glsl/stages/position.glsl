// in: uv t o
// out: rest p churn
rest = uv * SCALE + o * SPREAD;
p = rest + t * SPEED_DRIFT;
churn = t * SPEED_CHURN;
