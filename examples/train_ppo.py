"""Trains an agent with an outside library, and enters it in a tournament.

pip install "schluempfe[gymnasium]" sb3-contrib
python train_ppo.py [STEPS]
"""

import sys

import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from schluempfe import tournament
from schluempfe.adapters.encoding import PolicyBot
from schluempfe.adapters.gymnasium import env

GAME = {"rules": "short", "smurfs": 2}  # small enough to learn in minutes

if __name__ == "__main__":
    tables = make_vec_env(lambda: env(opponents=["random"], **GAME), n_envs=16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", tables, n_steps=256, batch_size=512, learning_rate=1e-3, seed=1
    )
    model.learn(int(sys.argv[1]) if len(sys.argv) > 1 else 300_000)

    def policy(observation: NDArray[np.int8], mask: NDArray[np.bool_]) -> NDArray[np.int64]:
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    agent = PolicyBot(policy, name="PPO")
    print(tournament([agent, "random", "casual"], games=1000, seed=1, **GAME))
