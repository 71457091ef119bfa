/** Converts the published networks to ONNX. The build runs it, and no release holds it. */
package org.likeness.build;
