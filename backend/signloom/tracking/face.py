"""Following the face."""

from signloom.core.animation import Floats
from signloom.tracking.body import Scene
from signloom.tracking.crop import Crop, flat
from signloom.tracking.networks import Networks

POSE_HEAD, POSE_EYES, MESH_EYES = slice(0, 11), [5, 2], [33, 263]
ADRIFT = 0.3  # crop sides between the face and the body's nose


class FaceTracker:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._crop: Crop | None = None

    def track(self, scene: Scene) -> Floats | None:
        if scene.pose is None:
            return None
        head = flat(scene.pose.xyz[POSE_HEAD])
        if self._crop is None or abs(self._crop.centre - head[0]) > ADRIFT * self._crop.side:
            right, left = head[POSE_EYES]
            self._look(scene, Crop.around(head, (right - left) * 1j, 2))
        return self._look(scene, self._crop) if self._crop else None

    def _look(self, scene: Scene, crop: Crop) -> Floats | None:
        mesh, self._crop = self._networks.face(scene.frame.image, crop), None
        if mesh is not None:
            right, left = flat(mesh[MESH_EYES])
            self._crop = Crop.around(flat(mesh), (right - left) * 1j, 1.5)
        return mesh
