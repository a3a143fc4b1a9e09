package dev.pitelier.engine.pack;

import java.util.List;

/**
 * A scene file. Instances stay references, which the engine expands.
 *
 * @param root the id of the root node
 * @param nodes in file order, parents before their children
 */
public record SceneData(String root, List<NodeData> nodes, List<InstanceData> instances) {}
