// The parts of Phaser that the boards use. Its types describe the whole, so a plugin or a kind of game object that is
// not named here passes the type check and is missing from the scene.
import type Phaser from "phaser";
import "phaser/src/cameras/2d/CameraManager.js";
import "phaser/src/events/EventEmitter.js";
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/gameobjects/graphics/GraphicsFactory.js";
import "phaser/src/gameobjects/image/ImageFactory.js";
import "phaser/src/gameobjects/UpdateList.js";
import "phaser/src/scene/ScenePlugin.js";
import constants from "phaser/src/const.js";
import gameEvents from "phaser/src/core/events/index.js";
import game from "phaser/src/core/Game.js";
import clamp from "phaser/src/math/Clamp.js";
import easing from "phaser/src/math/easing/index.js";
import vector from "phaser/src/math/Vector2.js";
import sceneEvents from "phaser/src/scene/events/index.js";
import scene from "phaser/src/scene/Scene.js";

export const { CANVAS } = constants as typeof Phaser;
export const Game = game as typeof Phaser.Game;
export const GameEvents = gameEvents as typeof Phaser.Core.Events;
export const Scene = scene as typeof Phaser.Scene;
export const SceneEvents = sceneEvents as typeof Phaser.Scenes.Events;
export const Vector2 = vector as typeof Phaser.Math.Vector2;
export const Clamp = clamp as typeof Phaser.Math.Clamp;
export const { Back, Cubic, Quadratic } = easing as typeof Phaser.Math.Easing;
